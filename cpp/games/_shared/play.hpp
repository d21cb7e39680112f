// A play in a shedding game.
#pragma once

#include <array>

#include "base/cards.hpp"

namespace showhand::plays {

struct Play {
  int kind;      // the game's own Kind
  int strength;  // among plays of this kind and size, higher wins
  int size;
  std::array<Card, 20> cards;
};

// The games run from the three (0) to the deuce (12). The jokers are 13 and 14.
constexpr int height_of(Card card) {
  return card >= kDeckSize ? card - kDeckSize + kRankCount : (rank_of(card) + 12) % kRankCount;
}

}  // namespace showhand::plays
