// What every ranking offers: a strength for one hand or a block of them, and the cards that play.
#pragma once

#include <algorithm>
#include <memory>

#include "rankings/hand.hpp"

namespace showhand {

// Hands as rows of card ids, which nothing has checked yet and which another thread may be writing.
// They are laid out as simd::Kernel::to_masks needs.
struct Block {
  struct Rows {
    const Card* cards = nullptr;
    int width = 0;
  };

  std::size_t count;
  Rows own, board;
};

// The cards that play, most significant first, and what each counts as (itself, unless wild).
struct Played {
  int size = 0;
  Card cards[5];
  Card stands_for[5];
};

// The exception to "higher wins": strengths below `weak_end` beat those in the strong range.
struct Upset {
  Strength weak_end = 0, strong_begin = 0, strong_end = 0;

  int compare(Strength a, Strength b) const {
    const int order = (a > b) - (a < b);
    if (a >= weak_end && b >= weak_end) [[likely]]
      return order;
    const Strength strong = std::max(a, b);
    return strong_begin <= strong && strong < strong_end ? -order : order;
  }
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

  // These check every hand, and return false if the shape refuses one.
  virtual bool score_block(const Block& block, Strength* out) const;
  virtual bool score_masks(const Mask* masks, std::size_t count, Strength* out) const;

  // For any number of hands that the core dealt itself. `boards` is null unless they are kept
  // apart. All three arrays must have room to be padded to a multiple of simd::kRowStep.
  void score_dealt(Mask* hands, Mask* boards, std::size_t count, Strength* out) const;

  const Upset& upset() const { return upset_; }
  int compare(Strength a, Strength b) const { return upset_.compare(a, b); }

 protected:
  Upset upset_;

 private:
  virtual bool score_apart(const Mask*, const Mask*, std::size_t, Strength*) const { return false; }

  Shape shape_;
};

}  // namespace showhand
