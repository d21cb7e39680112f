// Lane types as short arrays, which compilers map to SSE2 or NEON where they can.
#pragma once

#include <cstring>

#include "lanes/lanes.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

#if defined(__GNUC__)
using Shorts = std::int16_t __attribute__((vector_size(16)));
using Bits = std::uint16_t __attribute__((vector_size(16)));
using Octets = std::uint8_t __attribute__((vector_size(16)));
using Longs = std::uint32_t __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));
SHOWHAND_INLINE Bits truth(Shorts comparison) { return Bits(comparison); }
#else
using Shorts = std::int16_t;
using Bits = std::uint16_t;
using Octets = std::uint8_t;
using Longs = std::uint32_t;
using Floats = float;
SHOWHAND_INLINE Bits truth(bool comparison) { return Bits(-int(comparison)); }
#endif

struct V {
  static constexpr int kLanes = sizeof(Bits) / 2;
  Bits x;
  V() = default;
  SHOWHAND_INLINE explicit V(int each) : x(Bits{} + std::uint16_t(each)) {}
  SHOWHAND_INLINE static V of(Bits lanes) {
    V result;
    result.x = lanes;
    return result;
  }
};

using Test = V;  // all ones in the lanes where it holds

SHOWHAND_INLINE V operator&(V a, V b) { return V::of(a.x & b.x); }
SHOWHAND_INLINE V operator|(V a, V b) { return V::of(a.x | b.x); }
SHOWHAND_INLINE V operator^(V a, V b) { return V::of(a.x ^ b.x); }
SHOWHAND_INLINE V operator+(V a, V b) { return V::of(Bits(a.x + b.x)); }
SHOWHAND_INLINE V operator<<(V a, int n) { return V::of(Bits(a.x << n)); }
SHOWHAND_INLINE V operator>>(V a, int n) { return V::of(a.x >> n); }
SHOWHAND_INLINE V and_not(V a, V b) { return V::of(a.x & ~b.x); }

SHOWHAND_INLINE V min(V a, V b) {
  const Shorts x = Shorts(a.x), y = Shorts(b.x);
  return V::of(Bits(x < y ? x : y));
}
SHOWHAND_INLINE V max(V a, V b) {
  const Shorts x = Shorts(a.x), y = Shorts(b.x);
  return V::of(Bits(x < y ? y : x));
}

SHOWHAND_INLINE bool all_zero(V a) {
  const V zero(0);
  return std::memcmp(&a, &zero, sizeof a) == 0;
}

SHOWHAND_INLINE Test is_zero(V a) { return V::of(truth(a.x == 0)); }
SHOWHAND_INLINE Test greater(V a, V b) { return V::of(truth(Shorts(a.x) > Shorts(b.x))); }
SHOWHAND_INLINE V select(Test t, V yes, V no) { return (t & yes) | and_not(no, t); }
SHOWHAND_INLINE V keep(Test t, V a) { return t & a; }
SHOWHAND_INLINE V ones_if(Test t) { return t; }
SHOWHAND_INLINE V if_negative(V small, V yes, V no) {
  return select(greater(V(0), small), yes, no);
}

struct W {
  static constexpr int kLanes = sizeof(Longs) / 4;
  Longs x;
  W() = default;
  SHOWHAND_INLINE explicit W(std::uint32_t each) : x(Longs{} + each) {}
  SHOWHAND_INLINE static W load(const std::uint32_t* from) {
    W result;
    std::memcpy(&result.x, from, sizeof result.x);
    return result;
  }
  SHOWHAND_INLINE void store(std::uint32_t* to) const { std::memcpy(to, &x, sizeof x); }
};

SHOWHAND_INLINE W operator+(W a, W b) { return a.x += b.x, a; }
SHOWHAND_INLINE W operator^(W a, W b) { return a.x ^= b.x, a; }

template <int N>
SHOWHAND_INLINE W rotate(W a) {
  a.x = a.x << N | a.x >> (32 - N);
  return a;
}

struct B {
  static constexpr int kLanes = sizeof(Octets);
  Octets x;
  B() = default;
  SHOWHAND_INLINE explicit B(int each) : x(Octets{} + std::uint8_t(each)) {}
  SHOWHAND_INLINE static B load(const std::uint8_t* from) {
    B result;
    std::memcpy(&result.x, from, sizeof result.x);
    return result;
  }
  SHOWHAND_INLINE void store(std::uint8_t* to) const { std::memcpy(to, &x, sizeof x); }
};

SHOWHAND_INLINE B one_less(B a) { return a.x -= 1, a; }
SHOWHAND_INLINE B replace(B a, B old, B fresh) { return a.x = a.x == old.x ? fresh.x : a.x, a; }

struct F {
  static constexpr int kLanes = sizeof(Floats) / 4;
  Floats x;
  F() = default;
  SHOWHAND_INLINE explicit F(float each) : x(each - Floats{}) {}
  template <class Number>
  SHOWHAND_INLINE static F load(const Number* from) {
    float each[kLanes];
    for (int i = 0; i < kLanes; ++i) each[i] = from[i];
    F result;
    std::memcpy(&result.x, each, sizeof each);
    return result;
  }
  SHOWHAND_INLINE void store(float* to) const { std::memcpy(to, &x, sizeof x); }
  SHOWHAND_INLINE void store(std::int16_t* to) const {
    constexpr float kRounder = 3 << 22;  // beside which a float has no room for a fraction
    float each[kLanes];
    store(each);
    for (int i = 0; i < kLanes; ++i) to[i] = std::int16_t(each[i] + kRounder - kRounder);
  }
};

SHOWHAND_INLINE F operator+(F a, F b) { return a.x += b.x, a; }
SHOWHAND_INLINE F operator-(F a, F b) { return a.x -= b.x, a; }
SHOWHAND_INLINE F operator*(F a, F b) { return a.x *= b.x, a; }
SHOWHAND_INLINE F operator/(F a, F b) { return a.x /= b.x, a; }
SHOWHAND_INLINE F max(F a, F b) { return a.x = a.x > b.x ? a.x : b.x, a; }
SHOWHAND_INLINE F if_positive(F test, F yes, F no) { return no.x = test.x > 0 ? yes.x : no.x, no; }

SHOWHAND_INLINE void transpose(F (&x)[F::kLanes]) {
  float rows[F::kLanes][F::kLanes], columns[F::kLanes][F::kLanes];
  std::memcpy(rows, x, sizeof rows);
  for (int i = 0; i < F::kLanes; ++i) {
    for (int j = 0; j < F::kLanes; ++j) columns[j][i] = rows[i][j];
  }
  std::memcpy(x, columns, sizeof columns);
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
