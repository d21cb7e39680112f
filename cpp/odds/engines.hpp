// The ways to work out a spot. Costs are rough nanoseconds of one core; they are formulas, not
// timings, so that the choice among the engines is the same everywhere.
#pragma once

#include "base/tasks.hpp"
#include "odds/symmetry.hpp"
#include "random/shuffle.hpp"

namespace showhand::odds {

// Exact, for any spot: every way to deal the hands, each against all boards.
inline constexpr double kMostListedHands = 3e6;
double listed_hands(const Spot& spot);
double matchups_cost(const Spot& spot, const Symmetry& symmetry);
Sums count_matchups(const Spot& spot, const Symmetry& symmetry, bool with_combos,
                    const Workers& workers);

// Exact, for two players with two cards each and none missing: every board, each for all hands.
// The cost is infinite for other spots.
double sweep_cost(const Spot& spot, const Symmetry& symmetry);
Sums sweep_boards(const Spot& spot, const Symmetry& symmetry, bool with_combos,
                  const Workers& workers);

struct Estimate {
  Sums sums;
  std::array<double, kMostPlayers> std_error{};
  std::uint64_t samples = 0;
};

// Sampling is a series of numbered tasks, merged in order until the error is small enough, that of
// each combination too if they are asked for. So that other processes can do them, a task's result
// also has a flat form.
using FlatPart = std::vector<double>;
using NextPart = std::function<FlatPart()>;

double sampling_cost(const Spot& spot, double std_error, bool with_combos);
std::vector<FlatPart> sample_tasks(const Spot& spot, const DealId& seed, bool with_combos,
                                   std::size_t first, std::size_t count);
// With `next_part`, the tasks' results come from there, in order.
Estimate sample(const Spot& spot, double std_error, const DealId& seed, bool with_combos,
                const Workers& workers, const NextPart& next_part);

}  // namespace showhand::odds
