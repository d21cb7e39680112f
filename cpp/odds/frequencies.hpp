// Counts hands by category: all that there are, or those that the real shuffle deals.
#pragma once

#include <array>
#include <vector>

#include "base/tasks.hpp"
#include "random/shuffle.hpp"
#include "rankings/ranking.hpp"

namespace showhand::odds {

using Counts = std::array<std::uint64_t, 15>;  // by the value of the category

// Every hand of `cards` with every board of `board`. The copies of a card count as different.
Counts count_exact(const Ranking& ranking, int cards, int board, const Workers& workers);

struct Deals {
  DealId first;
  std::uint64_t rounds;
  int players, cards, board;
};

// One Counts for the first player, and one for all.
std::array<Counts, 2> count_dealt(const Ranking& ranking, const Deals& deals,
                                  const Workers& workers);

}  // namespace showhand::odds
