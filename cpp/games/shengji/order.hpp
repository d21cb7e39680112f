// How a level and a trump suit order the cards of 升级.
#pragma once

#include "base/cards.hpp"

namespace showhand::shengji {

inline constexpr int kTrumps = 4;  // the suit that all trumps form; also "no trump suit"
inline constexpr int kStepCount = 16;
inline constexpr int kLevelStep = 12;  // above the ace; the only step that several cards share

struct Order {
  int level = kDeuce;
  int trump = kTrumps;
  bool level_tractors = true;

  constexpr Mask level_cards() const { return kEverySuit << level; }

  constexpr int suit(Card card) const {
    const bool trumps = card >= kDeckSize || rank_of(card) == level || suit_of(card) == trump;
    return trumps ? kTrumps : suit_of(card);
  }

  constexpr Mask cards_of(int group) const {
    const Mask trumps = kJokers | level_cards() | printed(trump);
    return group == kTrumps ? trumps : printed(group) & ~trumps;
  }

  // The card's place in its suit, from 0 and without gaps.
  constexpr int step(Card card) const {
    if (card >= kDeckSize) return kLevelStep + 1 + (trump != kTrumps) + card - kDeckSize;
    const int rank = rank_of(card);
    return rank == level ? kLevelStep + (suit_of(card) == trump) : rank - (rank > level);
  }

 private:
  static constexpr Mask printed(int suit) {
    return suit == kTrumps ? 0 : Mask{kAllRanks} << 16 * suit;
  }
};

}  // namespace showhand::shengji
