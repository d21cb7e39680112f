// Whole decks one at a time, at the speed of a batch when they are asked for in order.
#pragma once

#include "random/shuffle.hpp"
#include "simd/kernel.hpp"

namespace showhand {

// A deck depends on its DealId alone, so this is only a cache: it takes no deal from any Rng, and
// a fork's new key misses it. Each thread needs its own.
class DealAhead {
 public:
  // The 52 cards of deal_cards(), until the next call.
  const Card* deck(const DealId& deal);

 private:
  // Most of a batch would be wasted on a short run.
  static constexpr int kLeastRun = 32;

  DealId next_{};
  int run_ = 0, ready_ = 0;  // the last `ready_` decks are `next_` and those after it
  Card decks_[simd::kDealsAtOnce * kDeckSize]{};
};

}  // namespace showhand
