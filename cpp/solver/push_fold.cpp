#include "solver/push_fold.hpp"

#include <cmath>
#include <numeric>

#include "base/combinations.hpp"
#include "solver/all_in_deals.hpp"

namespace showhand::solver {
namespace {

constexpr int kExactIterations = 4000;
constexpr int kFirstIterations = 120, kMostIterations = 1000;
// Iteration t gives a turn that always comes t times this many deals, to match its weight.
constexpr double kDealsPerIteration = 4;
constexpr int kLeastDealsToLearn = 24, kLeastDealsToMeasure = 1000;
constexpr double kLeastShare = 0.05;  // a smaller one is left over from early iterations

double sum(const ByClass& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

// With two players, prizes are linear in chips, so a tie is worth half a win and half a loss.
std::vector<Tally> count_turns(const AllIn& game, const Chart& chart, const Matchups& matchups) {
  const int opening = turn_of(0, 0), calling = turn_of(1, 1);
  const double deals = kPairCount * choose(kDeckSize - 2, 2);
  const double wins = game.payoff(0, 0b11, {2, 1}), loses = game.payoff(0, 0b11, {1, 2});
  const double steals = game.payoff(0, 0b01, {1, 1}), folds = game.payoff(0, 0b10, {1, 1});
  std::vector<Tally> tallies(game.turns());
  Tally &first = tallies[opening], &second = tallies[calling];
  for (int x = 0; x < kClasses; ++x) {
    for (int y = 0; y < kClasses; ++y) {
      const double chance = matchups.pairs[x][y] * (1 / deals), pushed = chance * chart[opening][x];
      const double if_called = loses + (wins - loses) * matchups.equities[x][y] - steals;
      first.chance[x] += chance;
      first.gain[x] += chance * (steals + chart[calling][y] * if_called - folds);
      second.chance[y] += pushed;
      second.gain[y] -= pushed * if_called;
    }
  }
  return tallies;
}

class Learner {
 public:
  Learner(const AllIn& game, const Matchups& matchups)
      : game_(game), matchups_(matchups), regrets_(game.turns()), current_(game.turns()) {
    for (int turn = 1; turn < game.turns(); ++turn) {
      current_[turn].fill(game.has_choice(turn) ? 0.5 : 1);
    }
    average_ = current_;
  }

  int iterations() const { return iterations_; }

  void iterate(const Workers& workers) {
    const double t = ++iterations_;
    const std::vector<Tally> tallies = tally(current_, t, kLeastDealsToLearn, workers);
    const double newest = 6 * t / ((t + 1) * (2 * t + 1));  // t squared, of all the squares so far
    for (int turn = 1; turn < game_.turns(); ++turn) {
      // Gains count as if the turn always came. Otherwise a turn that has become rare would keep
      // what it learnt against the first, loose ranges.
      const double chance = sum(tallies[turn].chance);
      if (chance == 0 || !game_.has_choice(turn)) continue;
      for (int cell = 0; cell < kClasses; ++cell) {
        double& share = current_[turn][cell];
        auto& [folding, staying] = regrets_[turn][cell];
        const double gain = t * tallies[turn].gain[cell] / chance;
        folding -= share * gain;
        staying += (1 - share) * gain;
        const double both = std::max(folding, 0.0) + std::max(staying, 0.0);
        if (both > 0) share = std::max(staying, 0.0) / both;
        average_[turn][cell] += newest * (share - average_[turn][cell]);
      }
    }
  }

  // Rounds the chart, and measures just that chart. Noise in the gains can only add, on average,
  // to what a best response seems to make.
  PushFold measure(const Workers& workers) {
    PushFold result{average_, std::vector<ByClass>(game_.turns()), 0};
    for (ByClass& shares : result.chart) {
      for (double& share : shares) {
        share = share < kLeastShare       ? 0
                : share > 1 - kLeastShare ? 1
                                          : std::round(share * 100) / 100;
      }
    }
    const std::vector<Tally> tallies =
        tally(result.chart, 0.5 * iterations_ * iterations_, kLeastDealsToMeasure, workers);
    const std::vector<double> reach = rough_reach(result.chart);
    std::array<double, kMostSeats> missed{};
    for (int turn = 1; turn < game_.turns(); ++turn) {
      result.gains[turn].fill(NAN);
      if (!game_.has_choice(turn)) continue;
      for (int cell = 0; cell < kClasses; ++cell) {
        const double gain = tallies[turn].gain[cell], chance = tallies[turn].chance[cell];
        if (chance > 0) result.gains[turn][cell] = gain / chance;
        if (reach[turn] == 0) continue;
        missed[seat_of(turn)] += std::max(gain, 0.0) - result.chart[turn][cell] * gain;
      }
    }
    result.exploitability = std::ranges::max(missed);
    return result;
  }

 private:
  // How often each turn comes, were there no card removal.
  std::vector<double> rough_reach(const Chart& chart) const {
    std::vector<double> reach(game_.turns(), 1);
    for (int turn = 1; turn < game_.turns() / 2; ++turn) {
      double stays = 0;
      for (int cell = 0; cell < kClasses; ++cell)
        stays += combinations_of(cell) * chart[turn][cell];
      stays = std::min(stays / kPairCount, 1.0);
      const int seat = seat_of(turn);
      reach[turn_of(seat + 1, turn)] = reach[turn] * stays;
      reach[turn_of(seat + 1, turn ^ 1 << seat)] = reach[turn] * (1 - stays);
    }
    return reach;
  }

  std::vector<Tally> tally(const Chart& chart, double effort, int least, const Workers& workers) {
    if (game_.seats() == 2) return count_turns(game_, chart, matchups_);
    // Noise costs a turn its reach over its deals, and the sum of those is least with these deals.
    const std::vector<double> reach = rough_reach(average_);
    std::vector<int> deals(game_.turns());
    for (int turn = 1; turn < game_.turns(); ++turn) {
      if (!game_.has_choice(turn)) continue;
      deals[turn] = std::max(least, int(kDealsPerIteration * effort * std::sqrt(reach[turn])));
    }
    return sample_turns(game_, chart, deals, streams_++, workers);
  }

  const AllIn& game_;
  const Matchups& matchups_;
  std::vector<std::array<std::pair<double, double>, kClasses>> regrets_;
  Chart current_, average_;
  int iterations_ = 0;
  std::uint32_t streams_ = 0;
};

}  // namespace

PushFold solve_push_fold(const AllIn& game, const Matchups& matchups, double target,
                         const Workers& workers) {
  Learner learner(game, matchups);
  Watcher watcher(workers);
  double done = 0;
  const Workers learning{workers.threads, [&](double) { watcher.report(done); }};
  int planned = game.seats() == 2 ? kExactIterations : kFirstIterations;
  // How many rounds it takes is not known, so each fills a part of what is left of the progress.
  for (double start = 0, part = 0.25;; start += part, part = 0.8 * (1 - start)) {
    const double first = learner.iterations();
    while (learner.iterations() < planned) {
      learner.iterate(learning);
      const double t = learner.iterations();
      done = start + part / 2 * (t * t - first * first) / (planned * planned - first * first);
      watcher.report(done);
    }
    const PushFold result = learner.measure(
        {workers.threads, [&](double share) { watcher.report(done + part / 2 * share); }});
    if (result.exploitability <= target || planned >= kMostIterations) return result;
    // It falls with the deals, which grow with the square of the iterations.
    const double growth = std::clamp(1.1 * std::sqrt(result.exploitability / target), 1.2, 3.0);
    planned = std::min(int(planned * growth), kMostIterations);
  }
}

}  // namespace showhand::solver
