// A question about equity as it was asked, and the checks that make it a spot.
//
// This is the fast twin of read_spot() in Python. It only accepts or declines: whatever it declines
// is read again there, and explained if it is wrong.
#pragma once

#include <optional>

#include "odds/known.hpp"

namespace showhand::odds {

struct Game {
  const Ranking* high;
  const Ranking* low;  // or null
  int cards;           // for each player; 0 is as many as the longest hand, from four to six
  int board;
  Mask deck = high->shape().deck;
  int deck_size = size_of(deck);
};

struct Range {
  std::vector<Combo> combos;  // in the order of their masks
  Mask cards = 0;             // all that occur
  bool is_any_two = false;    // which is a player without cards, in any deck

  explicit Range(std::vector<Combo> in_any_order);
};

class Question {
 public:
  Question(const Game& game, Mask board, Mask dead)
      : game_(game), board_(board), dead_(dead), known_(board | dead), repeated_(board & dead) {}

  // At most kMostPlayers may be added. A range must outlive the question.
  void add(Mask cards) {
    const int size = size_of(cards);
    shortest_ = std::min(shortest_, size), longest_ = std::max(longest_, size);
    repeated_ |= known_ & cards, known_ |= cards;
    ranges_[players_] = nullptr, hands_[players_++] = cards;
  }
  void add(const Range& range) {
    add(Mask{0});
    ranges_[players_ - 1] = &range, has_range_ = true;
  }

  int players() const { return players_; }
  int board_missing() const { return game_.board - size_of(board_); }

  bool is_sound() const {
    const int needed = hand_size() * players_ + game_.board + (dead_ ? size_of(dead_) : 0);
    return players_ >= 2 && !repeated_ && !(known_ & ~game_.deck) && longest_ <= hand_size() &&
           board_missing() >= 0 && needed <= game_.deck_size && (!has_range_ || ranges_are_live());
  }

  // The rest are for a sound question.
  bool is_known() const { return shortest_ == hand_size() && board_missing() <= kMostToCome; }

  Tally count() const {
    return count_known({game_.high, game_.low, std::span(hands_, players_), board_,
                        game_.deck & ~known_, board_missing()});
  }

  // With `listed`, a two-card player who is not fully known becomes a range. It declines a range
  // with one combination left beside another range, from which those cards would have to be taken.
  std::optional<Spot> spot(bool listed) const;

 private:
  int hand_size() const { return game_.cards ? game_.cards : std::clamp(longest_, 4, 6); }
  bool ranges_are_live() const;

  const Game& game_;
  Mask board_, dead_, known_, repeated_;
  int players_ = 0, shortest_ = kCardIds, longest_ = 0;
  bool has_range_ = false;
  Mask hands_[kMostPlayers];
  const Range* ranges_[kMostPlayers];
};

}  // namespace showhand::odds
