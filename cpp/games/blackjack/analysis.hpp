// Exact values of a player's hands against one up card.
//
// Where the dealer peeks, every value here counts only the deals without a dealer blackjack: it is
// the conditional value times the chance of none. The hole card can then be drawn last, and values
// add up with no correction for what the peek revealed.
#pragma once

#include <unordered_map>

#include "base/tasks.hpp"
#include "games/blackjack/dealer.hpp"

namespace showhand::blackjack {

// By Move; NaN where the move is not allowed.
using Values = std::array<double, 5>;

class Analysis {
 public:
  // `shoe` lacks the up card but holds the player's cards. Without a chart, play is the best for
  // the cards in the hand.
  Analysis(const Rules& rules, const Counts& shoe, int up, const Chart* chart = nullptr);

  // Given that the dealer has peeked and has no blackjack. A hand `from_split` of that card cannot
  // be split again here, and the cards of the other hands must be out of the shoe.
  Values values(const Counts& hand, int from_split = 0);

  // The sum over the player's first two cards of their chance times the result, blackjacks
  // included.
  double opening_value();

 private:
  // Cards out of the shoe: six bits for each value.
  struct Taken {
    std::uint64_t key = 0;
    int size = 0;

    int of(int card) const { return int(key >> 6 * (card - 1) & 63); }
    Taken with(int card, int copies = 1) const {
      return {key + (std::uint64_t(copies) << 6 * (card - 1)), size + copies};
    }
  };

  struct Hand {
    Taken cards;
    Total total;
    Hand with(int card) const { return {cards.with(card), total.with(card)}; }
  };

  struct Play {
    double stand, hit;
    bool hits;
  };

  template <class Value>
  double over_next_card(Taken taken, Value value) const;
  double counted(Taken taken) const;
  double stand(Total total, Taken taken);
  double doubled(Total total, Taken taken);
  const Play& play(const Hand& hand);
  Values unconditional(const Hand& hand, int from_split);
  Move choose(const Hand& hand, const Values& values) const;

  double split(int pair);
  double split_hand(const Hand& hand, int pair, int gone);

  const Rules rules_;
  const Counts shoe_;
  const int size_, up_;
  const Chart* const chart_;
  Dealer dealer_;
  std::unordered_map<std::uint64_t, Finals> finals_;
  std::unordered_map<std::uint64_t, Play> plays_;
  std::unordered_map<std::uint64_t, double> split_hands_;
};

// The player's mean gain for a bet of one, off the top of this shoe.
double expected_return(const Rules& rules, const Counts& shoe, const Chart* chart,
                       const Workers& workers);

}  // namespace showhand::blackjack
