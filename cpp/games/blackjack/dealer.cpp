#include "games/blackjack/dealer.hpp"

#include <algorithm>
#include <map>

#include "base/errors.hpp"

namespace showhand::blackjack {

Dealer::Dealer(const Rules& rules, int up) : up_(up) {
  struct Set {
    Counts cards;
    Total total;
  };
  std::vector<Set> sets{{{}, Total{}.with(up)}};
  std::map<Counts, int> places;
  nodes_.push_back({0, 0, 0, 0, 1, {}, {}});
  // Smaller sets come first, so a set's orders are complete before it is extended.
  for (int i = 0; i < int(sets.size()); ++i) {
    for (int card = kAce; card <= kTen; ++card) {
      Set next{sets[i].cards, sets[i].total.with(card)};
      const int copies = next.cards[card]++, value = next.total.value();
      if (rules.dealer_hits(next.total)) {
        const auto [place, is_new] = places.try_emplace(next.cards, int(sets.size()));
        if (is_new) {
          sets.push_back(next);
          nodes_.push_back({i, card, copies, nodes_[i].drawn + 1, 0, {}, {}});
        }
        nodes_[place->second].orders += nodes_[i].orders;
      } else if (value <= 21) {
        nodes_[i].finishers[value - 17] = std::uint8_t(card);
        nodes_[i].held[value - 17] = copies;
      }
    }
  }
  chances_.resize(nodes_.size());
}

Finals Dealer::finals(const Counts& shoe, int size) {
  double counts[11], inverses[16];
  std::copy(shoe.begin(), shoe.end(), counts);
  counts[0] = 0;
  const int deepest = nodes_.back().drawn;
  for (int drawn = 0; drawn <= deepest; ++drawn) {
    inverses[drawn] = size > drawn ? 1.0 / (size - drawn) : 0;
  }

  // A node's chance is that of one order of its cards, divided by the cards then left.
  Finals result;
  auto totals = result.totals;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Node& node = nodes_[i];
    const double reached = i ? chances_[node.parent] * (counts[node.card] - node.copies_before) : 1;
    if (node.drawn >= size && reached > 0) [[unlikely]] {
      throw ShowhandError("the shoe is too small: it could run out before the dealer finishes");
    }
    const double weight = (chances_[i] = reached * inverses[node.drawn]) * node.orders;
    for (int t = 0; t < 5; ++t) totals[t] += weight * (counts[node.finishers[t]] - node.held[t]);
  }
  result.totals = totals;
  result.bust = std::max(0.0, 1 - totals[0] - totals[1] - totals[2] - totals[3] - totals[4]);
  if (up_ == kAce || up_ == kTen) {
    result.blackjack = counts[kAce + kTen - up_] * inverses[0];
    result.totals[4] -= result.blackjack;
  }
  return result;
}

}  // namespace showhand::blackjack
