// Lanes for a thread of a GPU: two hands in one 32-bit register. See simd/kernel.cpp for the
// contract.
#pragma once

#include "lanes/lanes.hpp"

namespace showhand::gpu {

struct V {
  std::uint32_t x;
  V() = default;
  SHOWHAND_INLINE explicit V(int each) : x(std::uint16_t(each) * 0x10001u) {}
  SHOWHAND_INLINE static V of(std::uint32_t lanes) {
    V result;
    result.x = lanes;
    return result;
  }
};

using Test = V;  // all ones in the lanes where it holds

SHOWHAND_INLINE V operator&(V a, V b) { return V::of(a.x & b.x); }
SHOWHAND_INLINE V operator|(V a, V b) { return V::of(a.x | b.x); }
SHOWHAND_INLINE V operator^(V a, V b) { return V::of(a.x ^ b.x); }
SHOWHAND_INLINE V operator+(V a, V b) { return V::of(__vadd2(a.x, b.x)); }
SHOWHAND_INLINE V operator<<(V a, int n) { return V::of(a.x << n) & V(0xFFFF << n); }
SHOWHAND_INLINE V operator>>(V a, int n) { return V::of(a.x >> n) & V(0xFFFF >> n); }
SHOWHAND_INLINE V and_not(V a, V b) { return V::of(a.x & ~b.x); }
SHOWHAND_INLINE V min(V a, V b) { return V::of(__vmins2(a.x, b.x)); }
SHOWHAND_INLINE V max(V a, V b) { return V::of(__vmaxs2(a.x, b.x)); }

// A selector of eight or more makes PRMT fill its byte with a sign.
SHOWHAND_INLINE Test is_negative(V a) {
  std::uint32_t signs;
  asm("prmt.b32 %0, %1, 0, 0xBB99;" : "=r"(signs) : "r"(a.x));
  return V::of(signs);
}

// A multiplication runs beside the logic, on a unit of its own.
SHOWHAND_INLINE Test is_zero(V a) { return V::of(~(__vminu2(a.x, 0x10001) * 0xFFFF)); }
// The rankings compare only small numbers, whose difference cannot overflow.
SHOWHAND_INLINE Test greater(V a, V b) { return is_negative(V::of(__vsub2(b.x, a.x))); }
SHOWHAND_INLINE V select(Test t, V yes, V no) { return (t & yes) | and_not(no, t); }
SHOWHAND_INLINE V keep(Test t, V a) { return t & a; }
SHOWHAND_INLINE V ones_if(Test t) { return t; }
SHOWHAND_INLINE V if_negative(V small, V yes, V no) { return select(is_negative(small), yes, no); }

// The cards of both lanes are counted at once, and those of the low lane taken out again.
SHOWHAND_INLINE V four_less_count(V a) {
  const std::uint32_t low = __popc(a.x << 16), both = __popc(a.x);
  return V::of(0x00040004 + 0x8000 + low * 0xFFFF - both * 0x10000) ^ V::of(0x8000);
}

SHOWHAND_INLINE lanes::Suits<V> load_suits(Mask first, Mask second) {
  const auto part = [&](int shift, int bytes) {
    return V::of(__byte_perm(first >> shift, second >> shift, bytes));
  };
  return {part(0, 0x5410), part(0, 0x7632), part(32, 0x5410), part(32, 0x7632)};
}

struct TwoStrengths {
  Strength first, second;

  SHOWHAND_INLINE TwoStrengths(Strength a, Strength b) : first(a), second(b) {}
  SHOWHAND_INLINE TwoStrengths(lanes::StrengthHalves<V> s)
      : first(__byte_perm(s.low.x, s.high.x, 0x5410)),
        second(__byte_perm(s.low.x, s.high.x, 0x7632)) {}
};

}  // namespace showhand::gpu
