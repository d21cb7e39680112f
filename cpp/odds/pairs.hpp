// Exact, for the spots of a sweep on the flop or the turn: every pair of combinations, over all
// boards.
#pragma once

#include "odds/spot.hpp"

namespace showhand::odds {

// As in engines.hpp. It is infinite for other spots, and for those that need a watch.
double pairs_cost(const Spot& spot);
Sums compare_pairs(const Spot& spot, bool with_combos);

}  // namespace showhand::odds
