// A hand of 掼蛋 with its counts, and which suits a move takes from it.
#pragma once

#include "games/_shared/move.hpp"
#include "games/guandan/plays.hpp"

namespace showhand::plays::guandan {

// Counts here have a slot for each rank from the deuce up, for each joker, and for the wild cards.
inline constexpr int kWildSlot = 15, kMostAlike = 2 * kSuitCount;
inline constexpr Counts kNaturals = one_of(kWildSlot) - 1;

constexpr int slot_of(Rules rules, Card card) {
  return card == rules.wild() ? kWildSlot : rank_of(card) + (card > kDeckSize);
}

constexpr int slot_at(Rules rules, int height) {
  return height == kLevelHeight ? rules.level : height - (height > kLevelHeight);
}

// The natural cards in the order that plays take them, so that straight flushes stay whole.
constexpr std::array<Mask, 3> by_preference(Rules rules, TwoDecks hand) {
  hand = hand.among(~bit_of(rules.wild()));
  const Mask kept = in_straight_flushes(hand.once);
  return {hand.once & ~kept, hand.twice, kept};
}

struct Hand {
  TwoDecks cards;
  Counts counts = 0;

  Hand() = default;
  Hand(Rules rules, TwoDecks given) : cards(given) {
    for (Mask left : {given.once, given.twice}) {
      for (; left; left &= left - 1) counts += one_of(slot_of(rules, lowest_card(left)));
    }
  }

  void add(Rules rules, Card card) {
    cards.add({bit_of(card), 0}), counts += one_of(slot_of(rules, card));
  }
  void remove(Rules rules, Card card) {
    drop(bit_of(card)), counts -= one_of(slot_of(rules, card));
  }

  // The same cards as the move has in list_plays.
  void remove(Rules rules, const Move& move) {
    const auto order = move.kind == kStraightFlush
                           ? std::array<Mask, 3>{Mask{kAllRanks} << 16 * move.detail}
                           : by_preference(rules, cards);
    for (Counts left = move.cards & kNaturals; left;) {
      const int slot = lowest_height(left);
      const Mask alike =
          slot < kSmallJoker ? kEverySuit << slot : bit_of(Card(kDeckSize + slot - kSmallJoker));
      for (Mask from : order) {
        for (from &= alike; from && count_of(left, slot); from &= from - 1, left -= one_of(slot))
          drop(from & (0 - from));
      }
      left &= ~(15 * one_of(slot));
    }
    for (int wild = count_of(move.cards, kWildSlot); wild; --wild) drop(bit_of(rules.wild()));
    counts -= move.cards;
  }

 private:
  void drop(Mask card) { cards.once &= ~card | cards.twice, cards.twice &= ~card; }
};

}  // namespace showhand::plays::guandan
