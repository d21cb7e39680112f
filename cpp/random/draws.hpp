// Exactly uniform draws for a Fisher-Yates shuffle, several to a random word.
#pragma once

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

// Calls take(i, j) for i below `count`, with j uniform in i..last.
template <class Words, class Take>
void draw_swaps(Words&& words, std::size_t count, std::uint64_t last, Take take) {
  std::uint64_t i = 0;
  if (count > 0 && last == ~std::uint64_t{0}) take(i++, words.next());  // a bound of 2^64
  while (i < count && i < last) {
    const std::uint64_t bound = last - i + 1;
    const DrawGroup group = bound <= kDeckSize ? kDrawGroups.from[bound] : DrawGroup(bound);
    std::uint64_t word = words.next();
    while (!group.accepts(word)) word = words.next();
    for (int draw = 0; draw < group.draws && i < count; ++draw, ++i) {
      take(i, i + take_digit(word, last - i + 1));
    }
  }
  if (i < count) take(i, i);
}

}  // namespace showhand
