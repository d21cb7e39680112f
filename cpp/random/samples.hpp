// Samples: shuffles of the live cards, eight of which share the blocks of one deal number. Sample
// s takes word s of each block. docs/hands/dealing.md specifies them.
#pragma once

#include "random/draws.hpp"

namespace showhand {

inline constexpr int kSamplesPerDeal = 8;

// In the order of their ids.
struct LiveCards {
  int size = 0;
  Card cards[kDeckSize]{};

  constexpr explicit LiveCards(Mask dead) {
    for (Card card = 0; card < kDeckSize; ++card) {
      if (!(dead & bit_of(card))) cards[size++] = card;
    }
  }
};

// The words of one sample.
struct SampleWords {
  const DealId& first;
  std::uint64_t row;
  std::uint32_t block = 0;

  std::uint64_t next() {
    const std::uint64_t deal = first.number + row / kSamplesPerDeal;
    std::uint32_t words[16];
    chacha20(first.key, block++, first.stream, std::uint32_t(deal), std::uint32_t(deal >> 32),
             words);
    const int at = 2 * int(row % kSamplesPerDeal);
    return words[at] | std::uint64_t{words[at + 1]} << 32;
  }
};

// No card moves: each is found by undoing the swaps before its own.
template <class Words>
void sample_cards(Words&& words, const LiveCards& live, int count, Card* out) {
  Card targets[kDeckSize];
  draw_swaps(words, count, live.size - 1, [&](std::uint64_t i, std::uint64_t j) {
    int place = targets[i] = Card(j);
    for (int k = int(i) - 1; k >= 0; --k) place = place == targets[k] ? k : place;
    out[i] = live.cards[place];
  });
}

}  // namespace showhand
