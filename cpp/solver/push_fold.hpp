// Push/fold equilibria, by regret matching in which later iterations count for more.
#pragma once

#include "solver/all_in.hpp"

namespace showhand::solver {

struct PushFold {
  Chart chart;
  std::vector<ByClass> gains;  // by turn; NaN without a choice, or for a class that never came
  double exploitability;       // the most that one player gains by a best response
};

// Two players are solved exactly from `matchups`, which more players do not use.
PushFold solve_push_fold(const AllIn& game, const Matchups& matchups, double target,
                         const Workers& workers);

}  // namespace showhand::solver
