#include "solver/game.hpp"

#include <algorithm>
#include <stdexcept>

namespace showhand::solver {
namespace {

Boards boards_of(const Spot& spot) {
  Mask fixed = 0;
  std::vector<Weights> kept;
  for (const Lock& lock : spot.locks) {
    for (const Card card : lock.later) fixed |= bit_of(card);
    kept.insert(kept.end(), lock.strategy.begin(), lock.strategy.end());
  }
  return {spot.board, spot.ranges, fixed, kept};
}

Extent advanced(const Extent& from, const Extent& step, std::size_t times = 1) {
  return {from.regrets + times * step.regrets, from.averages + times * step.averages,
          from.decisions + times * step.decisions};
}

}  // namespace

Game::Game(const Spot& spot)
    : pot(spot.betting.pot),
      rake(spot.rake),
      rake_cap(spot.rake_cap),
      tree(build_tree(spot.betting)),
      boards(boards_of(spot)),
      places_(tree.size()) {
  const auto beside = weight_beside(boards.hands[1].live_weights());
  for (const auto hand : boards.hands[0].all) {
    deals_weight += boards.hands[0].weights[hand.hand] * beside[Renaming{}(hand)];
  }

  std::vector<int> roots{0};
  std::array<std::vector<Row>, 2> reach{{{range_of(1)}, {range_of(0)}}};
  for (int number = spot.betting.first_street; number < kStreets; ++number) {
    Street& street = streets[number];
    for (int player = 0; player < 2; ++player) {
      street.schedules[player] = schedule(tree, player, roots, reach[player]);
      reach[player] = street.schedules[player].reach_at_deals;
      const std::size_t width = boards.hands[player].width;
      for (std::size_t index = 0; index < tree.size(); ++index) {
        const Node& node = tree[index];
        if (node.street != number || node.kind != player || node.children == 1) continue;
        places_[index] = street.each;
        street.each =
            advanced(street.each, {node.children * width, (node.children - 1) * width, 1});
      }
    }
    street.first = whole;
    whole = advanced(whole, street.each, boards.counts[number]);
    roots.clear();
    for (const int deal : street.schedules[0].deals) roots.push_back(tree[deal].first_child);
  }

  for (const Lock& lock : spot.locks) {
    const Node& node = tree.at(lock.node);
    const int actions = node.children;
    if (!node.is_decision() || actions != int(lock.strategy.size())) {
      throw std::invalid_argument("a lock does not fit its node");
    }
    const Hands& hands = boards.hands[node.kind];
    std::vector<float> rows(actions * hands.width);
    for (const simd::Holding hand : hands.all) {
      const int within = hand.hand % simd::kHandStep;
      for (int a = 0; a < actions; ++a) {
        rows[(hand.hand - within) * actions + a * simd::kHandStep + within] =
            lock.strategy[a][Renaming{}(hand)];
      }
    }
    locks_[{boards.find(lock.later).first.back(), lock.node}] = std::move(rows);
  }
}

Extent Game::place(const Board& board, int node) const {
  const Street& street = streets[board.street];
  return advanced(advanced(street.first, street.each, board.number), places_[node]);
}

const float* Game::locked(int board, int node) const {
  const auto found = locks_.find({board, node});
  return found == locks_.end() ? nullptr : found->second.data();
}

double Game::payoff(int node, bool wins) const {
  const double matched = double(std::min(tree[node].paid[0], tree[node].paid[1]));
  const double final_pot = double(pot) + 2 * matched;
  return ((wins ? final_pot - std::min(rake * final_pot, rake_cap) : 0) - matched) / double(pot);
}

double Game::chance(int street) const {
  double chance = 1;
  for (int from = tree[0].street; from < street; ++from) chance /= kDeckSize - 7 - from;
  return chance;
}

std::array<double, kPairCount> weight_beside(const Weights& other) {
  double all = 0, by_card[kDeckSize]{};
  std::array<double, kPairCount> beside;
  for_each_pair([&](Card low, Card high, int pair) {
    all += other[pair], by_card[low] += other[pair], by_card[high] += other[pair];
  });
  for_each_pair([&](Card low, Card high, int pair) {
    const double rest = all - by_card[low] - by_card[high] + other[pair];
    beside[pair] = rest > 1e-12 * all ? rest : 0;  // anything less is rounding
  });
  return beside;
}

}  // namespace showhand::solver
