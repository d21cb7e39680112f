// What every ranking offers: a strength for a hand, and the cards that play.
#pragma once

#include <algorithm>
#include <memory>

#include "rankings/hand.hpp"
#include "rankings/mask_rule.hpp"
#include "rankings/three_card_table.hpp"
#include "rankings/upset.hpp"

namespace showhand {

// The cards that play, most significant first, and what each counts as (itself, unless wild).
struct Played {
  int size = 0;
  Card cards[5];
  Card stands_for[5];
};

class Ranking {
 public:
  explicit Ranking(Shape shape) : shape_(std::move(shape)) {}
  virtual ~Ranking() = default;

  const Shape& shape() const { return shape_; }

  // These take a hand that the shape admits.
  virtual Strength score(const Hand& hand) const = 0;
  virtual Played played(const Hand& hand) const = 0;
  virtual Strength score_cards(Mask own, Mask board) const { return score(Hand::of(own | board)); }

  // The value of the Python category, or -1 for a number that is plainly not of this ranking.
  virtual int category(Strength strength) const = 0;

  // Checks and scores one mask after another. Returns false if the shape refuses one.
  virtual bool score_each(const Mask* masks, std::size_t count, Strength* out) const;

  // What a kernel needs to score this ranking: a rule or a table with ids, if it has either.
  virtual const MaskRule* mask_rule() const { return nullptr; }
  virtual ThreeCardTable three_card_table() const { return {}; }

  const Upset& upset() const { return upset_; }
  int compare(Strength a, Strength b) const { return upset_.compare(a, b); }

 protected:
  Upset upset_;

 private:
  Shape shape_;
};

}  // namespace showhand
