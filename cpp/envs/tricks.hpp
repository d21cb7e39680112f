// The round of every trick game: a small value that may be set up in any position. A game's rules
// say what may be played, how high it stands and what it is worth.
#pragma once

#include <array>

#include "base/two_decks.hpp"

namespace showhand::tricks {

inline constexpr int kNoTrump = kSuitCount;

constexpr Mask lowest_bit(Mask cards) { return cards & (0 - cards); }
constexpr Mask highest_bit(Mask cards) { return std::bit_floor(cards); }
constexpr Mask suit_mask(int suit) { return suit == kNoTrump ? 0 : Mask{kAllRanks} << 16 * suit; }
constexpr int suit_in(Mask card) { return std::countr_zero(card) >> 4; }
constexpr int rank_in(Mask card) { return std::countr_zero(card) & 15; }

constexpr Mask without(Mask hand, Mask cards) { return hand & ~cards; }
constexpr TwoDecks without(TwoDecks hand, TwoDecks cards) {
  return {(hand.once & ~cards.once) | (hand.twice & ~cards.twice), hand.twice & ~cards.once};
}

// Calls visit(bit) for each card, and twice for a twin.
template <class Visit>
void each_card(TwoDecks cards, Visit visit) {
  for (Mask rest : {cards.once, cards.twice}) {
    for (; rest; rest &= rest - 1) visit(lowest_bit(rest));
  }
}

// From 1 to 13 in the suit led, from 14 to 26 in trumps, and else 0.
constexpr int plain_height(Mask card, int led, int trump) {
  const int suit = suit_in(card);
  return suit == trump ? rank_in(card) + 14 : suit == led ? rank_in(card) + 1 : 0;
}

template <class Cards, int kMostSeats>
struct Tricks {
  std::array<Cards, kMostSeats> hands{};
  std::array<Cards, kMostSeats> trick{};         // by seat; only the `laid` from `leader` on count
  std::array<std::int16_t, kMostSeats> taken{};  // the worth of each seat's tricks
  int left = 0;                                  // in each hand, before this trick
  int leader = 0, turn = 0, laid = 0;
  int winner = 0, best = 0, stake = 0;  // of this trick so far: who has it, how high, its worth

  void start(int cards, int first) { left = cards, leader = turn = first; }
  int to_act() const { return left ? turn : -1; }

  // Plays `size` cards for the seat whose turn it is. True if they complete the trick.
  bool lay(int seats, Cards cards, int size, int height, int worth) {
    hands[turn] = without(hands[turn], cards), trick[turn] = cards, stake += worth;
    if (!laid || height > best) winner = turn, best = height;
    turn = turn + 1 == seats ? 0 : turn + 1;
    if (++laid < seats) return false;
    taken[winner] = std::int16_t(taken[winner] + stake);
    left -= size, leader = turn = winner, laid = stake = 0;
    return true;
  }
};

}  // namespace showhand::tricks
