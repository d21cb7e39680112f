#include "solver/solver.hpp"

#include <cmath>
#include <limits>

#include "simd/kernel.hpp"
#include "solver/crew.hpp"

namespace showhand::solver {
namespace {

// Discounted CFR (Brown and Sandholm, 2019), with alpha 1.5, beta 0 and gamma 6. The 1.5 in place
// of their 1 forgets the first iterations a little sooner, which saves one iteration in fifteen.
simd::Discounts discounts_at(int iteration, double& weight_so_far) {
  const double t = iteration - 1, grown = t * std::sqrt(t), square = t * t / iteration / iteration;
  weight_so_far = weight_so_far * square * square * square + 1;
  return {float(grown / (grown + 1.5)), 0.5f, float(1 / weight_so_far)};
}

// A check costs nearly an iteration, so the next one is put where the target may first be met. The
// exploitability sometimes leaps for a while, so one figure is not trusted far.
int next_check(int iteration, double found, double target) {
  const double most = iteration < 40 ? 3 : 1.4;
  const double growth = target > 0 ? std::min(std::pow(found / target, 0.4), most) : 3;
  return std::max(int(iteration * growth), iteration + 3 + iteration / 40);
}

}  // namespace

// The threads' walks. They share out the boards that follow the first, whose values are then added
// in order, so that the sums round alike on any number of threads.
class Solver::Team {
 public:
  Team(const Solver& solver, const Storage& storage, const Workers& workers)
      : game_(solver.game_),
        first_(game_.boards.all[0]),
        workers_{std::clamp(first_.children, 1, workers.threads), workers.watch},
        crew_(workers_) {
    walks_.reserve(workers_.threads);
    for (int i = 0; i < workers_.threads; ++i) {
      walks_.emplace_back(game_, solver.ladders_, storage, i ? &walks_[0] : nullptr);
    }
    const std::size_t deals = game_.streets[first_.street].schedules[0].deals.size();
    const std::size_t rows = workers_.threads > 1 ? first_.children * deals : 0;
    rows_ = Rows(1 + rows, game_.widest());
    for (std::size_t row = 1; row <= rows; ++row) apart_.push_back(rows_[row]);
  }

  // Returns the player's value, in pots.
  double run(const Pass& pass) {
    const Hands& hands = game_.boards.hands[pass.player];
    float* const values = rows_[0];
    std::fill_n(values, hands.width, 0.0f);
    walks_[0].visit(pass, 0, &values, [&](auto sums) { visit_children(pass, sums, hands.width); });
    double sum = 0;
    for (int hand = 0; pass.kind != simd::Pass::kLearn && hand < hands.size(); ++hand) {
      sum += double(hands.weights[hand]) * values[hand];
    }
    return sum / game_.deals_weight;
  }

  // Passes through these boards alone, and through all that follow the last.
  void run_along(const Pass& pass, std::span<const int> path, float* const* sums = nullptr) {
    float* const unread = rows_[0];
    const Walk::Deal onward = [&](auto deals) { run_along(pass, path.subspan(1), deals.data()); };
    walks_[0].visit(pass, path[0], sums ? sums : &unread, path.size() > 1 ? onward : Walk::Deal{});
  }

 private:
  void visit_children(const Pass& pass, std::span<float* const> sums, int width) {
    crew_.run(first_.children, [&](std::size_t child, int worker) {
      float* const* own = apart_.empty() ? sums.data() : &apart_[child * sums.size()];
      for (std::size_t i = 0; !apart_.empty() && i < sums.size(); ++i)
        std::fill_n(own[i], width, 0.0f);
      walks_[worker].visit(pass, first_.first_child + int(child), own);
    });
    const auto add = simd::active_kernel().solver.add;
    for (std::size_t row = 0; row < apart_.size(); ++row)
      add(sums[row % sums.size()], apart_[row], 1, width);
  }

  const Game& game_;
  const Board& first_;
  const Workers workers_;
  Crew crew_;
  std::vector<Walk> walks_;
  Rows rows_;
  std::vector<float*> apart_;
};

Solver::Solver(const Game& game, const Storage& storage) : game_(game), storage_(storage) {
  ladders_.reserve(game.boards.all.size());
  for (const Board& board : game.boards.all) ladders_.emplace_back(game.boards, board);
}

std::size_t Solver::bytes(const Game& game) {
  constexpr std::size_t kBytesInNode = 160;  // itself, its place, and its share of the schedules
  const std::size_t hands = game.boards.hands[0].size() + game.boards.hands[1].size();
  const std::size_t ladders =
      sizeof(Ladders) + hands * sizeof(simd::Holding) + std::min<std::size_t>(4 * hands, 1000);
  return game.boards.all.size() * ladders + game.tree.size() * kBytesInNode + Walk::bytes(game);
}

void Solver::play_evenly() const {
  for (int board = 0; board < int(game_.boards.all.size()); ++board) {
    const Street& street = game_.streets[game_.boards.all[board].street];
    for (const Schedule& schedule : street.schedules) {
      for (const Step& step : schedule.steps) {
        if (step.kind != Step::kSpread) continue;
        with_decision(simd::active_kernel().solver, game_, storage_, board, step.subject,
                      [&]<class Number>(const auto&, const simd::Decision<Number>& at) {
                        const float one = storage_.is_short ? simd::kShortOne : 1;
                        std::fill_n(at.averages, (at.actions - 1) * at.width,
                                    Number(one / float(at.actions)));
                      });
      }
    }
  }
}

Result Solver::solve(void* regrets, float* units, double target, int most_iterations,
                     const Workers& workers) const {
  Watcher watcher(workers);
  double done = 0, weight = 0;
  const Storage storage{regrets, storage_.averages, units, storage_.is_short};
  Team team(*this, storage, {workers.threads, [&](double) { watcher.report(done); }});
  Result result{};
  const auto measure = [&](simd::Pass kind, std::array<double, 2>& chips) {
    for (int player = 0; player < 2; ++player)
      chips[player] = team.run({kind, player}) * double(game_.pot);
  };
  const auto check = [&] {
    measure(simd::Pass::kBest, result.best_response);
    if (game_.rake > 0) measure(simd::Pass::kValue, result.value);
    const double shared = game_.rake > 0 ? result.value[0] + result.value[1] : double(game_.pot);
    result.exploitability =
        std::max((result.best_response[0] + result.best_response[1] - shared) / 2, 0.0) /
        double(game_.pot);
  };

  if (most_iterations == 0) play_evenly();  // which the first iteration would overwrite
  double expected =
      target > 0 ? std::min<double>(most_iterations, 10 / std::sqrt(target)) : most_iterations;
  for (int due = std::min(16, most_iterations);;
       due = std::min(next_check(due, result.exploitability, target), most_iterations)) {
    while (result.iterations < due) {
      const simd::Discounts discounts = discounts_at(++result.iterations, weight);
      for (int player = 0; player < 2; ++player) team.run({simd::Pass::kLearn, player, discounts});
      done = std::max(done, std::min(result.iterations / expected, 0.99));
      watcher.report(done);
    }
    check();
    if (result.exploitability <= target || due == most_iterations) break;
    if (target > 0)
      expected =
          std::min<double>(most_iterations, due * std::pow(result.exploitability / target, 0.6));
  }
  if (game_.rake == 0) {
    result.value[0] = team.run({simd::Pass::kValue, 0}) * double(game_.pot);
    result.value[1] = double(game_.pot) - result.value[0];
  }
  return result;
}

namespace {

// From a row of stored hands to the real ones.
template <class Value>
Weights by_real_hand(const Hands& hands, const Renaming& rename, Mask board, float missing,
                     Value value) {
  Weights real;
  for_each_pair([&](Card low, Card high, int pair) {
    const int place = hands.places[rename({0, low, high})];
    const bool is_held = place < hands.width && !((bit_of(low) | bit_of(high)) & board);
    real[pair] = is_held ? value(place, pair) : missing;
  });
  return real;
}

Mask board_after(const Game& game, std::span<const Card> later) {
  Mask board = game.boards.all[0].cards;
  for (const Card card : later) board |= bit_of(card);
  return board;
}

}  // namespace

std::vector<Weights> Solver::strategy(int index, std::span<const Card> later) const {
  const Node& node = game_.tree[index];
  const Hands& hands = game_.boards.hands[node.kind];
  const auto [path, rename] = game_.boards.find(later);
  Rows rows(node.children, hands.width);
  float* shares[simd::kMostActions];
  for (int a = 0; a < node.children; ++a) shares[a] = rows[a];
  std::fill_n(shares[0], hands.width, 1.0f);
  if (node.children > 1) {
    with_decision(simd::active_kernel().solver, game_, storage_, path.back(), index,
                  [&](const auto& routines, const auto& decision) {
                    routines.spread(simd::Pass::kValue, decision, {}, shares[0], shares);
                  });
  }
  std::vector<Weights> strategy;
  for (int a = 0; a < node.children; ++a) {
    strategy.push_back(by_real_hand(hands, rename, board_after(game_, later), 0,
                                    [&](int place, int) { return shares[a][place]; }));
  }
  return strategy;
}

std::array<Weights, 2> Solver::ranges(int index, std::span<const Card> later) const {
  std::array<Weights, 2> ranges;
  for (int p = 0; p < 2; ++p) {
    const Hands& hands = game_.boards.hands[p];
    ranges[p] = by_real_hand(hands, {}, board_after(game_, later), 0,
                             [&](int place, int) { return hands.weights[place]; });
  }
  for (int parent; (parent = game_.tree[index].parent) >= 0; index = parent) {
    const Node& node = game_.tree[parent];
    if (!node.is_decision()) continue;
    const Weights taken =
        strategy(parent, later.first(node.street - game_.tree[0].street))[index - node.first_child];
    for (int pair = 0; pair < kPairCount; ++pair) ranges[node.kind][pair] *= taken[pair];
  }
  return ranges;
}

std::vector<std::vector<Weights>> Solver::values(std::span<const int> nodes,
                                                 std::span<const Card> later,
                                                 const Workers& workers) const {
  const auto [path, rename] = game_.boards.find(later);
  std::map<int, std::size_t> wanted[2];
  for (std::size_t i = 0; i < nodes.size(); ++i) wanted[game_.tree[nodes[i]].kind][nodes[i]] = i;
  std::vector<std::vector<Weights>> found(nodes.size());
  Team team(*this, storage_, later.empty() ? workers : Workers{});

  for (int player = 0; player < 2; ++player) {
    if (wanted[player].empty()) continue;
    const auto watch = [&, &rename = rename](int index, float* const* rows) {
      if (!wanted[player].contains(index)) return;
      constexpr float kNone = std::numeric_limits<float>::quiet_NaN();
      const Node& node = game_.tree[index];
      const auto beside = weight_beside(ranges(index, later)[1 - player]);
      const double unit = double(game_.pot) / game_.chance(node.street);
      for (int a = 0; a < node.children; ++a) {
        found[wanted[player][index]].push_back(by_real_hand(
            game_.boards.hands[player], rename, board_after(game_, later), kNone,
            [&](int place, int pair) {
              return beside[pair]
                         ? float(rows[a][place] * unit / beside[pair] + double(node.paid[player]))
                         : kNone;
            }));
      }
    };
    const Pass pass{simd::Pass::kValue, player, {}, watch, path.back()};
    later.empty() ? void(team.run(pass)) : team.run_along(pass, path);
  }
  return found;
}

}  // namespace showhand::solver
