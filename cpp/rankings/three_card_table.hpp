// The perfect hash of three cards. The kernels use it too, so all of it is forced inline.
#pragma once

#include "base/cards.hpp"

namespace showhand {

// `Id` is as narrow as vector code wants, or as wide as scalar code does.
template <class Id>
struct ThreeIds {
  Id low, middle, high;

  SHOWHAND_INLINE constexpr ThreeIds(Id a, Id b, Id c)
      : low(least(least(a, b), c)), middle(a ^ b ^ c), high(most(most(a, b), c)) {
    middle ^= low ^ high;
  }

  SHOWHAND_INLINE constexpr bool are_distinct_below(Id ids) const {
    return (low != middle) & (middle != high) & (high < ids);
  }

  // The combinatorial number system: C(low,1) + C(middle,2) + C(high,3) numbers the 22,100 hands
  // 0 to 22,099 with no gap and no collision. Hands with jokers follow them.
  SHOWHAND_INLINE constexpr std::uint16_t index() const {
    constexpr unsigned kThird = 0xAAAB;  // modulo 2^16, where it divides multiples of three exactly
    return std::uint16_t(low + pairs(middle) + pairs(high) * ((high - 2u) * kThird));
  }

 private:
  SHOWHAND_INLINE static constexpr Id least(Id a, Id b) { return a < b ? a : b; }
  SHOWHAND_INLINE static constexpr Id most(Id a, Id b) { return a < b ? b : a; }
  SHOWHAND_INLINE static constexpr unsigned pairs(Id n) { return std::uint16_t(n * (n - 1u)) >> 1; }
};

// A view of a ranking's table, for loops that cannot afford a virtual call.
struct ThreeCardTable {
  const Strength* strengths = nullptr;
  unsigned ids = 0;
};

}  // namespace showhand
