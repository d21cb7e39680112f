// Counting and listing sets of cards.
#pragma once

#include "base/cards.hpp"

namespace showhand {

// n choose k, for results that stay well below 2^64 / k.
constexpr std::uint64_t choose(int n, int k) {
  if (k < 0 || k > n) return 0;
  if (k == 1) return n;
  std::uint64_t ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

inline constexpr int kPairCount = 1326;

// The place of two cards in a range's weights, as Python has them.
constexpr int pair_number(Card a, Card b) {
  return a < b ? b * (b - 1) / 2 + a : a * (a - 1) / 2 + b;
}

// Numbers the sets of two cards without a gap.
constexpr int pair_index(Mask cards) {
  const auto packed = [](int bit) { return bit / 16 * kRankCount + bit % 16; };
  const int low = packed(std::countr_zero(cards)), high = packed(63 - std::countl_zero(cards));
  return high * (high - 1) / 2 + low;
}

// Calls visit(chosen | subset) for each subset of `count` cards of `from`.
template <class Visit>
void for_each_subset(Mask from, int count, Visit&& visit, Mask chosen = 0) {
  if (count == 0) return visit(chosen);
  while (from) {
    const Mask card = from & (0 - from);
    from ^= card;
    count == 1 ? visit(chosen | card) : for_each_subset(from, count - 1, visit, chosen | card);
  }
}

}  // namespace showhand
