// The chances of the dealer's final hands, for one up card and any shoe.
#pragma once

#include <vector>

#include "games/blackjack/rules.hpp"

namespace showhand::blackjack {

struct Finals {
  std::array<double, 5> totals{};  // 17 to 21, without blackjack
  double blackjack = 0, bust = 0;
};

// The chance of drawing some cards does not depend on their order. So each set of cards on which
// the dealer still hits is listed once, with the number of orders that reach it.
class Dealer {
 public:
  Dealer(const Rules& rules, int up);

  // Throws a ShowhandError if the shoe could run out.
  Finals finals(const Counts& shoe, int size);

 private:
  struct Node {
    int parent, card, copies_before, drawn;  // the set is its parent's and one more card
    double orders;
    std::array<std::uint8_t, 5> finishers;  // the card that ends on each total, or 0
    std::array<double, 5> held;             // how many of that card the set has
  };

  int up_;
  std::vector<Node> nodes_;
  std::vector<double> chances_;
};

}  // namespace showhand::blackjack
