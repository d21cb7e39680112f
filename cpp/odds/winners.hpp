// Who wins a deal.
#pragma once

#include "rankings/upset.hpp"

namespace showhand::odds {

inline constexpr int kMostPlayers = 10;
inline constexpr std::uint32_t kWholePot = 5040;  // its half divides among any number of players

using Winners = std::uint32_t;  // a bit for each player

// The players whose strength is highest and at least `least`, which is 1 where 0 means no low.
SHOWHAND_INLINE Winners best_of(const Strength* strengths, int players, Strength least = 0) {
  Strength best = least;
  for (int p = 0; p < players; ++p) best = strengths[p] > best ? strengths[p] : best;
  Winners winners = 0;
  for (int p = 0; p < players; ++p) winners |= Winners(strengths[p] == best) << p;
  return winners;
}

// The same, but a 2-3-5 wins if it beats the best hand.
inline Winners best_of(const Strength* strengths, int players, const Upset& upset) {
  const Winners winners = best_of(strengths, players);
  const Strength best = strengths[std::countr_zero(winners)];
  if (best < upset.strong_begin || best >= upset.strong_end) [[likely]]
    return winners;
  Strength weak[kMostPlayers];
  for (int p = 0; p < players; ++p) weak[p] = strengths[p] < upset.weak_end ? strengths[p] + 1 : 0;
  const Winners upsetters = best_of(weak, players, 1);
  return upsetters ? upsetters : winners;
}

}  // namespace showhand::odds
