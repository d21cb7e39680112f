// Estimates what going all in gains, from real deals.
#pragma once

#include "solver/all_in.hpp"

namespace showhand::solver {

// Each turn gets its own number of `deals`, drawn on condition that it comes, so that a rare turn
// is seen as often as is asked. A player who never takes an action is given any hand for it.
// Each `stream` has other deals.
std::vector<Tally> sample_turns(const AllIn& game, const Chart& chart,
                                const std::vector<int>& deals, std::uint32_t stream,
                                const Workers& workers);

}  // namespace showhand::solver
