#include <cmath>
#include <optional>

#include "base/combinations.hpp"
#include "odds/boards.hpp"
#include "odds/engines.hpp"

namespace showhand::odds {
namespace {

constexpr double kTaskCost = 2e6;
constexpr std::size_t kMemoBytes = 48 << 20;

// The work for one deal of hands.
double leaf_cost(const Spot& spot) {
  constexpr double kBoardClasses[] = {0, 25, 200, 1500, 8000, 36000};
  const double each = 3.0 + spot.size() * (spot.low ? 3 : 1.5);
  return spot.board_missing ? 400 + kBoardClasses[spot.board_missing] * 2 * each : 2 * each;
}

double hands_of(const Spot& spot, const Player& player) {
  return double(player.combos.size()) * double(choose(size_of(spot.live()), player.missing));
}

// A whole hand. The strengths are set only when the board is complete.
struct Entry {
  Mask cards;
  double weight;
  Strength high, low;
};

std::vector<Entry> list_hands(const Spot& spot, const Player& player) {
  std::vector<Entry> entries;
  entries.reserve(std::size_t(hands_of(spot, player)));
  const auto score = [&](const Ranking* ranking, Mask cards) {
    return ranking && !spot.board_missing ? ranking->score_cards(cards, spot.board) : 0;
  };
  for (const Combo& combo : player.combos) {
    for_each_subset(
        spot.live(), player.missing,
        [&](Mask cards) {
          entries.push_back({cards, combo.weight, score(spot.high, cards), score(spot.low, cards)});
        },
        combo.cards);
  }
  return entries;
}

// One thread's walk through the players' hands.
class Walk {
 public:
  Walk(const Spot& spot, const Symmetry& symmetry, const std::vector<std::vector<Entry>>& hands,
       const std::vector<Pattern>& patterns, std::size_t budget)
      : spot_(spot), symmetry_(symmetry), hands_(hands), live_(spot.live()), pots_(spot.size()) {
    if (spot.board_missing) boards_.emplace(spot, patterns, budget);
  }

  // Deals the first `depth` players the hands that the numbers begin..end spell in mixed radix.
  void run(int depth, std::uint64_t begin, std::uint64_t end, Sums& sums) {
    sums_ = &sums;
    for (std::uint64_t number = begin; number < end; ++number) {
      Node node{0, 1, symmetry_.whole()};
      std::uint64_t rest = number;
      int p = 0;
      while (p < depth && take(p, rest % hands_[p].size(), node)) rest /= hands_[p++].size();
      if (p == depth) deal_from(depth, node);
    }
    add(pots_.take(), 1);
  }

 private:
  struct Node {
    Mask used;
    double weight;
    Symmetry::Group group;
  };

  SHOWHAND_INLINE bool take(int p, std::size_t index, Node& node) {
    const Entry& entry = hands_[p][index];
    if (entry.cards & node.used) return false;
    const int alike = node.group ? symmetry_.fold(entry.cards, node.group) : 1;
    node.used |= entry.cards, node.weight *= entry.weight * alike;
    chosen_[p] = index, cards_[p] = entry.cards, high_[p] = entry.high, low_[p] = entry.low;
    return alike != 0;
  }

  void deal_from(int p, Node node) {
    if (p == spot_.size()) return settle(node);
    const bool is_last = p + 1 == spot_.size();
    if (is_last && !boards_) node.group = 0;  // settling is cheaper than folding
    for (std::size_t index = 0; index < hands_[p].size(); ++index) {
      if (Node next = node; take(p, index, next)) is_last ? settle(next) : deal_from(p + 1, next);
    }
  }

  SHOWHAND_INLINE void settle(const Node& node) {
    if (boards_) return add_deal(boards_->run(cards_, live_ & ~node.used), node.weight);
    pots_.add(best_of(high_, spot_.size(), spot_.high->upset()),
              spot_.low ? best_of(low_, spot_.size(), 1) : 0, node.weight);
    if (!sums_->combos.empty()) add_deal(pots_.take(), 1);
  }

  void add(const PerPlayer& shares, double weight) {
    for (int p = 0; p < spot_.size(); ++p) sums_->players[p].add(shares[p], weight);
  }

  void add_deal(const PerPlayer& shares, double weight) {
    add(shares, weight);
    for (std::size_t p = 0; p < sums_->combos.size(); ++p) {
      sums_->combos[p][chosen_[p]].add(shares[p], weight);
    }
  }

  const Spot& spot_;
  const Symmetry& symmetry_;
  const std::vector<std::vector<Entry>>& hands_;
  const Mask live_;
  std::optional<Boards> boards_;
  Pots pots_;
  Sums* sums_ = nullptr;
  std::size_t chosen_[kMostPlayers];
  Mask cards_[kMostPlayers];
  Strength high_[kMostPlayers], low_[kMostPlayers];
};

}  // namespace

double listed_hands(const Spot& spot) {
  double hands = 0;
  for (const Player& player : spot.players) hands += hands_of(spot, player);
  return hands;
}

double matchups_cost(const Spot& spot, const Symmetry& symmetry) {
  // Each player's list is gone through for every deal of those before, blocked hands too.
  double deals = 1, tried = 0, live = size_of(spot.live()), used = 0;
  int lists = 0;
  for (const Player& player : spot.players) {
    const double hands = hands_of(spot, player);
    if (hands == 1) continue;
    const int size = player.missing ? player.missing : size_of(player.combos[0].cards);
    tried += deals * hands;
    deals *= hands;
    for (int i = 0; i < size; ++i) deals *= (live - used - i) / (live - i);
    used += size, ++lists;
  }
  const bool is_folded = spot.board_missing || lists > 1;
  return (2 * tried + deals * leaf_cost(spot)) / (is_folded ? symmetry.order() : 1) +
         listed_hands(spot) * 40;
}

Sums count_matchups(const Spot& spot, const Symmetry& symmetry, bool with_combos,
                    const Workers& workers) {
  std::vector<std::vector<Entry>> hands;
  for (const Player& player : spot.players) hands.push_back(list_hands(spot, player));
  const std::vector<Pattern> patterns = list_patterns(spot);

  // Tasks split the deals of the first players, as many as it takes to make a task short.
  int depth = spot.size();
  double below = leaf_cost(spot);
  while (depth > 0 && below * double(hands[depth - 1].size()) <= kTaskCost) {
    below *= double(hands[--depth].size());
  }
  std::uint64_t prefixes = 1;
  for (int p = 0; p < depth; ++p) prefixes *= hands[p].size();
  const auto step = std::uint64_t(std::ceil(kTaskCost / below));

  std::vector<std::unique_ptr<Walk>> walks(workers.threads);
  Sums total(spot, with_combos);
  run_in_order(
      workers, pieces(prefixes, step),
      [&](std::size_t task, int worker) {
        if (!walks[worker]) {
          walks[worker] =
              std::make_unique<Walk>(spot, symmetry, hands, patterns, kMemoBytes / workers.threads);
        }
        Sums sums(spot, with_combos);
        walks[worker]->run(depth, task * step, std::min(prefixes, (task + 1) * step), sums);
        return sums;
      },
      [&](const Sums& sums, std::size_t done) {
        total.add(sums);
        return double(done) / double(pieces(prefixes, step));
      });
  return total;
}

}  // namespace showhand::odds
