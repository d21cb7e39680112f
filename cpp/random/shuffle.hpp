// Fisher-Yates shuffles with exactly uniform draws. docs/hands/dealing.md specifies the algorithm,
// and seeded deals are a promise to users: the cards that come out must never change.
#pragma once

#include <vector>

#include "random/draws.hpp"

namespace showhand {

// The keystream of one deal, as 64-bit words.
class Keystream {
 public:
  explicit Keystream(const DealId& deal) : deal_(deal) {}

  std::uint64_t next() {
    if (used_ == 16) refill();
    used_ += 2;
    return block_[used_ - 2] | std::uint64_t{block_[used_ - 1]} << 32;
  }

 private:
  void refill();

  DealId deal_;
  std::uint32_t block_[16];
  std::uint32_t blocks_ = 0;
  int used_ = 16;
};

// The first `count` cards of the shuffled 52.
void deal_cards(const DealId& deal, int count, Card* out);

// The first `count` of 0..last after a shuffle, in memory that grows with `count` alone.
// A long deal calls `watch` now and then, which may throw.
std::vector<std::uint64_t> deal_positions(const DealId& deal, std::size_t count, std::uint64_t last,
                                          void (*watch)() = nullptr);

// The first of them, without an allocation.
std::uint64_t first_position(const DealId& deal, std::uint64_t last);

}  // namespace showhand
