// Cards without their suits.
#pragma once

#include <bit>
#include <cstdint>

#include "games/_shared/play.hpp"

namespace showhand::plays {

// How many cards there are of each height, up to eight, in four bits each, with the threes lowest.
using Counts = std::uint64_t;

inline constexpr int kAceHeight = 11, kSmallJoker = 13, kBigJoker = 14, kHeights = 15;

constexpr Counts one_of(int height) { return Counts{1} << 4 * height; }
constexpr int count_of(Counts cards, int height) { return int(cards >> 4 * height & 15); }
constexpr int lowest_height(Counts cards) { return std::countr_zero(cards) / 4; }

inline constexpr Counts kOneOfEach = (one_of(kHeights) - 1) / 15;
inline constexpr Counts kUpToAce = one_of(kAceHeight + 1) - 1;

// One of each height that has so many cards.
constexpr Counts at_least(Counts cards, int count) {
  return (cards + (8 - count) * kOneOfEach) >> 3 & kOneOfEach;
}

constexpr int total_of(Counts cards) {
  constexpr Counts kBytes = ~Counts{0} / 255;
  return int(((cards & 15 * kBytes) + (cards >> 4 & 15 * kBytes)) * kBytes >> 56);
}

constexpr Counts counts_of(Mask cards) {
  Counts counts = 0;
  for (; cards; cards &= cards - 1) counts += one_of(height_of(lowest_card(cards)));
  return counts;
}

constexpr Counts counts_of(const Play& play) {
  Counts counts = 0;
  for (int i = 0; i < play.size; ++i) counts += one_of(height_of(play.cards[i]));
  return counts;
}

}  // namespace showhand::plays
