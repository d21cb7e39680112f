// The lane type for a single hand, so that a ranking written for vectors also serves scalar calls.
#pragma once

#include <algorithm>

#include "lanes/lanes.hpp"

namespace showhand::lanes {

// A test is a One too, of all ones or none: on random hands, masks are cheaper than branches.
struct One {
  std::int32_t x;
  One() = default;
  constexpr explicit One(int value) : x(value) {}
};

constexpr One operator&(One a, One b) { return One(a.x & b.x); }
constexpr One operator|(One a, One b) { return One(a.x | b.x); }
constexpr One operator^(One a, One b) { return One(a.x ^ b.x); }
constexpr One operator+(One a, One b) { return One(a.x + b.x); }
constexpr One operator<<(One a, int n) { return One(a.x << n & 0xFFFF); }
constexpr One operator>>(One a, int n) { return One(a.x >> n); }
constexpr One and_not(One a, One b) { return One(a.x & ~b.x); }

constexpr One is_zero(One a) { return One(-int(a.x == 0)); }
constexpr One greater(One a, One b) { return One((b.x - a.x) >> 31); }
constexpr One select(One test, One yes, One no) { return no ^ ((yes ^ no) & test); }
constexpr One keep(One test, One a) { return test & a; }
constexpr One ones_if(One test) { return test; }
constexpr One if_negative(One small, One yes, One no) { return select(small >> 31, yes, no); }
constexpr One min(One a, One b) { return select(greater(a, b), b, a); }
constexpr One max(One a, One b) { return select(greater(a, b), a, b); }

// A float's exponent alone is its highest bit. This is quicker than BSR, which AMD CPUs microcode.
constexpr One highest(One ranks) {
  return One(int(std::bit_cast<float>(std::bit_cast<std::uint32_t>(float(ranks.x)) & 0xFF800000)));
}

constexpr One four_less_place(One bit) { return One(4 - std::countr_zero(unsigned(bit.x))); }

constexpr Suits<One> split(Mask mask) {
  const auto part = [mask](int suit) { return One(int(mask >> 16 * suit & 0xFFFF)); };
  return {part(0), part(1), part(2), part(3)};
}

constexpr Suits<One> short_of_four(Mask mask) {
  const auto [c, d, h, s] = split(suit_sizes(mask));
  return {One(4 - c.x), One(4 - d.x), One(4 - h.x), One(4 - s.x)};
}

constexpr Strength join(StrengthHalves<One> s) {
  return Strength(s.high.x) << 16 | Strength(s.low.x);
}

}  // namespace showhand::lanes
