// The vocabulary of blackjack. A card is its value, from 1 (the ace) to 10.
#pragma once

#include <array>
#include <cstdint>

#include "base/enums.hpp"

namespace showhand::blackjack {

inline constexpr int kAce = 1, kTen = 10, kMostHands = 8;

using Counts = std::array<int, 11>;  // by value; entry 0 is unused

struct Total {
  int hard = 0;  // with aces as one
  bool has_ace = false;

  constexpr bool soft() const { return has_ace && hard <= 11; }
  constexpr int value() const { return soft() ? hard + 10 : hard; }
  constexpr Total with(int card) const { return {hard + card, has_ace || card == kAce}; }
};

struct Rules {
  bool hit_soft_17, double_after_split, surrender, peek, resplit_aces, hit_split_aces;
  int max_hands;
  int least_double;  // 0 for any two cards; otherwise hard totals from this to 11
  int pays_numerator, pays_denominator;

  constexpr bool dealer_hits(Total total) const {
    return total.value() < 17 || (hit_soft_17 && total.soft() && total.value() == 17);
  }
  constexpr bool may_double(Total two_cards) const {
    return least_double == 0 ||
           (!two_cards.soft() && least_double <= two_cards.hard && two_cards.hard <= 11);
  }
  constexpr int most_hands(int pair) const {
    return pair == kAce && !resplit_aces && max_hands > 2 ? 2 : max_hands;
  }
};

SHOWHAND_ENUM_CLASS(Move, kStand, kHit, kDouble, kSplit, kSurrender);

// A strategy by totals. Each cell is a set of wishes, and the first that the rules allow is played.
struct Chart {
  // A move's bit in a cell. Standing has none: it is what is left.
  static constexpr unsigned wish(Move move) { return 1u << int(move) >> 1; }

  std::uint8_t totals[2][22][11];  // by softness, value and up card
  std::uint8_t pairs[11][11];      // by the paired card and the up card

  // `pair` is the paired card if the hand may be split, and otherwise 0.
  constexpr Move move(Total total, int up, int pair, bool can_double, bool can_surrender) const {
    const unsigned cell = pair ? pairs[pair][up] : totals[total.soft()][total.value()][up];
    if (cell & wish(Move::kSurrender) && can_surrender) return Move::kSurrender;
    if (cell & wish(Move::kSplit)) return Move::kSplit;
    if (cell & wish(Move::kDouble) && can_double) return Move::kDouble;
    return cell & wish(Move::kHit) && total.value() < 21 ? Move::kHit : Move::kStand;
  }
};

}  // namespace showhand::blackjack
