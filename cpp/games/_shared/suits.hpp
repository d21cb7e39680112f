// Turns a play that was found by its ranks back into cards.
#pragma once

#include "games/_shared/counts.hpp"

namespace showhand::plays {

class Suits {
 public:
  explicit Suits(Mask hand) {
    for (; hand; hand &= hand - 1) {
      const Card card = lowest_card(hand);
      const int height = height_of(card);
      cards_[height][count_of(counts_, height)] = card;
      counts_ += one_of(height);
    }
  }

  Counts counts() const { return counts_; }
  Card card(int height, int nth) const { return cards_[height][nth]; }

  // Writes the main part and then the attached one, each rising, with the hand's lowest suits.
  void write(Counts main, Counts attached, Card* next) const {
    Counts used = 0;
    for (Counts part : {main, attached}) {
      while (part) {
        const int height = lowest_height(part);
        *next++ = cards_[height][count_of(used, height)];
        part -= one_of(height), used += one_of(height);
      }
    }
  }

 private:
  Counts counts_ = 0;
  Card cards_[kHeights][kSuitCount];
};

}  // namespace showhand::plays
