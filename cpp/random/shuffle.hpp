// Fisher-Yates shuffles with exactly uniform draws. docs/hands/dealing.md specifies the algorithm,
// and seeded deals are a promise to users: the cards that come out must never change.
#pragma once

#include <vector>

#if defined(_MSC_VER)
#include <intrin.h>
#endif

#include "random/chacha.hpp"

namespace showhand {

// Everything that one deal depends on.
struct DealId {
  Key key;
  std::uint32_t stream;
  std::uint64_t number;
};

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

// Multiplies the fraction word / 2^64 by `bound`: returns the whole part and keeps the rest.
SHOWHAND_INLINE std::uint64_t take_digit(std::uint64_t& word, std::uint64_t bound) {
#if defined(_MSC_VER)
  const std::uint64_t digit = __umulh(word, bound);
  word *= bound;
  return digit;
#else
  const auto product = static_cast<__uint128_t>(word) * bound;
  word = std::uint64_t(product);
  return std::uint64_t(product >> 64);
#endif
}

// The consecutive draws that one word serves: their bounds fall by one, and their product stays
// under 2^48 so that a word is rejected less than once in 65,536.
struct DrawGroup {
  int draws = 1;
  std::uint64_t product = 1;

  constexpr DrawGroup() = default;
  constexpr explicit DrawGroup(std::uint64_t bound) : product(bound) {
    constexpr std::uint64_t kMost = (std::uint64_t{1} << 48) - 1;
    while (--bound > 1 && product <= kMost / bound) product *= bound, ++draws;
  }

  // Rejecting the 2^64 mod product smallest remainders leaves each outcome equally many words.
  constexpr bool accepts(std::uint64_t word) const {
    const std::uint64_t remainder = word * product;
    return remainder >= product || remainder >= (0 - product) % product;
  }
};

// The group that starts at each bound that one deck meets.
inline constexpr struct DrawGroups {
  DrawGroup from[kDeckSize + 1];
  constexpr DrawGroups() {
    for (int bound = 2; bound <= kDeckSize; ++bound) from[bound] = DrawGroup(bound);
  }
} kDrawGroups;

// The first `count` cards of the shuffled 52.
void deal_cards(const DealId& deal, int count, Card* out);

// The first `count` of 0..last after a shuffle, in memory that grows with `count` alone.
// A long deal calls `watch` now and then, which may throw.
std::vector<std::uint64_t> deal_positions(const DealId& deal, std::size_t count, std::uint64_t last,
                                          void (*watch)() = nullptr);

// The first of them, without an allocation.
std::uint64_t first_position(const DealId& deal, std::uint64_t last);

}  // namespace showhand
