// Lanes for SSE4.1 and AVX2, whose instructions do the same to each 16 bytes of a vector.
//
// The header that includes this one names the Vector and its intrinsics, and defines what depends
// on the width: repeated(), in_order(), widened(), store_narrowed() and transpose_halves().
#pragma once

#include "lanes/lanes.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

SHOWHAND_INLINE Vector load(const void* from) {
  return SHOWHAND_MM_WHOLE(loadu)(static_cast<const Vector*>(from));
}
SHOWHAND_INLINE void store(void* to, Vector x) {
  SHOWHAND_MM_WHOLE(storeu)(static_cast<Vector*>(to), x);
}

struct V {
  static constexpr int kLanes = sizeof(Vector) / 2;
  Vector x;
  V() = default;
  SHOWHAND_INLINE V(Vector lanes) : x(lanes) {}
  // GCC would copy a struct of these in halves, and the loads that follow would stall.
  SHOWHAND_INLINE V(const V& other) : x(other.x) {}
  SHOWHAND_INLINE V& operator=(const V& other) { return x = other.x, *this; }
  SHOWHAND_INLINE explicit V(int each) : x(SHOWHAND_MM(set1_epi16)(short(each))) {}
};

struct Test {
  Vector x;  // all ones in the lanes where it holds
};

SHOWHAND_INLINE V operator&(V a, V b) { return SHOWHAND_MM_WHOLE (and)(a.x, b.x); }
SHOWHAND_INLINE V operator|(V a, V b) { return SHOWHAND_MM_WHOLE(or)(a.x, b.x); }
SHOWHAND_INLINE V operator^(V a, V b) { return SHOWHAND_MM_WHOLE(xor)(a.x, b.x); }
SHOWHAND_INLINE V operator+(V a, V b) { return SHOWHAND_MM(add_epi16)(a.x, b.x); }
SHOWHAND_INLINE V operator<<(V a, int n) { return SHOWHAND_MM(slli_epi16)(a.x, n); }
SHOWHAND_INLINE V operator>>(V a, int n) { return SHOWHAND_MM(srli_epi16)(a.x, n); }
SHOWHAND_INLINE V and_not(V a, V b) { return SHOWHAND_MM_WHOLE(andnot)(b.x, a.x); }
SHOWHAND_INLINE V min(V a, V b) { return SHOWHAND_MM(min_epi16)(a.x, b.x); }
SHOWHAND_INLINE V max(V a, V b) { return SHOWHAND_MM(max_epi16)(a.x, b.x); }
SHOWHAND_INLINE bool all_zero(V a) { return SHOWHAND_MM_WHOLE(testz)(a.x, a.x); }

SHOWHAND_INLINE Test operator|(Test a, Test b) { return {SHOWHAND_MM_WHOLE(or)(a.x, b.x)}; }
SHOWHAND_INLINE Test is_zero(V a) {
  return {SHOWHAND_MM(cmpeq_epi16)(a.x, SHOWHAND_MM_WHOLE(setzero)())};
}
SHOWHAND_INLINE Test greater(V a, V b) { return {SHOWHAND_MM(cmpgt_epi16)(a.x, b.x)}; }
SHOWHAND_INLINE V select(Test t, V yes, V no) { return SHOWHAND_MM(blendv_epi8)(no.x, yes.x, t.x); }
SHOWHAND_INLINE V keep(Test t, V a) { return SHOWHAND_MM_WHOLE (and)(t.x, a.x); }
SHOWHAND_INLINE V ones_if(Test t) { return t.x; }

// Both bytes of a small number carry its sign, so the blend needs no comparison first.
SHOWHAND_INLINE V if_negative(V small, V yes, V no) { return select({small.x}, yes, no); }

// Looks up one less the bits in each nibble, and adds the four.
SHOWHAND_INLINE V four_less_count(V a) {
  const Vector table = repeated(0xFEFFFF00'FF000001, 0xFDFEFEFF'FEFFFF00);
  const V nibbles(0x0F0F);
  const Vector bytes =
      SHOWHAND_MM(add_epi8)(SHOWHAND_MM(shuffle_epi8)(table, (a & nibbles).x),
                            SHOWHAND_MM(shuffle_epi8)(table, (a >> 4 & nibbles).x));
  return SHOWHAND_MM(maddubs_epi16)(SHOWHAND_MM(set1_epi8)(1), bytes);
}

// With 256 bits, lanes hold hands 0 1 4 5 8 9 12 13, then 2 3 6 7 10 11 14 15: no shuffle crosses
// the middle.
SHOWHAND_INLINE lanes::Suits<V> load_suits(const Mask* masks) {
  const Vector pair_up = repeated(0x0B0A0302'09080100, 0x0F0E0706'0D0C0504);
  const auto part = [&](int i) {
    return SHOWHAND_MM(shuffle_epi8)(load(masks + V::kLanes / 4 * i), pair_up);
  };
  const Vector a = part(0), b = part(1), c = part(2), d = part(3);
  const Vector cd0 = SHOWHAND_MM(unpacklo_epi32)(a, b), hs0 = SHOWHAND_MM(unpackhi_epi32)(a, b);
  const Vector cd1 = SHOWHAND_MM(unpacklo_epi32)(c, d), hs1 = SHOWHAND_MM(unpackhi_epi32)(c, d);
  return {SHOWHAND_MM(unpacklo_epi64)(cd0, cd1), SHOWHAND_MM(unpackhi_epi64)(cd0, cd1),
          SHOWHAND_MM(unpacklo_epi64)(hs0, hs1), SHOWHAND_MM(unpackhi_epi64)(hs0, hs1)};
}

SHOWHAND_INLINE void store_strengths(lanes::StrengthHalves<V> s, Strength* out) {
  store(out, in_order(SHOWHAND_MM(unpacklo_epi16)(s.low.x, s.high.x)));
  store(out + V::kLanes / 2, in_order(SHOWHAND_MM(unpackhi_epi16)(s.low.x, s.high.x)));
}

struct W {
  static constexpr int kLanes = sizeof(Vector) / 4;
  Vector x;
  W() = default;
  SHOWHAND_INLINE W(Vector lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit W(std::uint32_t each) : x(SHOWHAND_MM(set1_epi32)(int(each))) {}
  SHOWHAND_INLINE static W load(const std::uint32_t* from) { return SHOWHAND_KERNEL::load(from); }
  SHOWHAND_INLINE void store(std::uint32_t* to) const { SHOWHAND_KERNEL::store(to, x); }
};

SHOWHAND_INLINE W operator+(W a, W b) { return SHOWHAND_MM(add_epi32)(a.x, b.x); }
SHOWHAND_INLINE W operator^(W a, W b) { return SHOWHAND_MM_WHOLE(xor)(a.x, b.x); }

template <int N>
SHOWHAND_INLINE W rotate(W a) {
  if (N == 16)
    return SHOWHAND_MM(shuffle_epi8)(a.x, repeated(0x05040706'01000302, 0x0D0C0F0E'09080B0A));
  if (N == 8)
    return SHOWHAND_MM(shuffle_epi8)(a.x, repeated(0x06050407'02010003, 0x0E0D0C0F'0A09080B));
  return SHOWHAND_MM_WHOLE(or)(SHOWHAND_MM(slli_epi32)(a.x, N),
                               SHOWHAND_MM(srli_epi32)(a.x, 32 - N));
}

struct B {
  static constexpr int kLanes = sizeof(Vector);
  Vector x;
  B() = default;
  SHOWHAND_INLINE B(Vector lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit B(int each) : x(SHOWHAND_MM(set1_epi8)(char(each))) {}
  SHOWHAND_INLINE static B load(const std::uint8_t* from) { return SHOWHAND_KERNEL::load(from); }
  SHOWHAND_INLINE void store(std::uint8_t* to) const { SHOWHAND_KERNEL::store(to, x); }
};

SHOWHAND_INLINE B one_less(B a) { return SHOWHAND_MM(add_epi8)(a.x, SHOWHAND_MM(set1_epi8)(-1)); }
SHOWHAND_INLINE B replace(B a, B old, B fresh) {
  return SHOWHAND_MM(blendv_epi8)(a.x, fresh.x, SHOWHAND_MM(cmpeq_epi8)(a.x, old.x));
}

struct F {
  static constexpr int kLanes = sizeof(Floats) / 4;
  Floats x;
  F() = default;
  SHOWHAND_INLINE F(Floats lanes) : x(lanes) {}
  SHOWHAND_INLINE F(const F& other) : x(other.x) {}
  SHOWHAND_INLINE F& operator=(const F& other) { return x = other.x, *this; }
  SHOWHAND_INLINE explicit F(float each) : x(SHOWHAND_MM(set1_ps)(each)) {}
  SHOWHAND_INLINE static F load(const float* from) { return SHOWHAND_MM(loadu_ps)(from); }
  SHOWHAND_INLINE static F load(const std::int16_t* from) {
    return SHOWHAND_MM(cvtepi32_ps)(widened(from));
  }
  SHOWHAND_INLINE void store(float* to) const { SHOWHAND_MM(storeu_ps)(to, x); }
  SHOWHAND_INLINE void store(std::int16_t* to) const {
    store_narrowed(to, SHOWHAND_MM(cvtps_epi32)(x));
  }
};

SHOWHAND_INLINE F operator+(F a, F b) { return SHOWHAND_MM(add_ps)(a.x, b.x); }
SHOWHAND_INLINE F operator-(F a, F b) { return SHOWHAND_MM(sub_ps)(a.x, b.x); }
SHOWHAND_INLINE F operator*(F a, F b) { return SHOWHAND_MM(mul_ps)(a.x, b.x); }
SHOWHAND_INLINE F operator/(F a, F b) { return SHOWHAND_MM(div_ps)(a.x, b.x); }
SHOWHAND_INLINE F max(F a, F b) { return SHOWHAND_MM(max_ps)(a.x, b.x); }

// 0 - test has its sign set just where test is above zero.
SHOWHAND_INLINE F if_positive(F test, F yes, F no) {
  return SHOWHAND_MM(blendv_ps)(no.x, yes.x, (F(0.0f) - test).x);
}

SHOWHAND_INLINE void transpose(F (&x)[F::kLanes]) {
  Floats y[F::kLanes];
  for (int i = 0; i < F::kLanes; i += 4) {
    const Floats a = SHOWHAND_MM(unpacklo_ps)(x[i].x, x[i + 1].x);
    const Floats b = SHOWHAND_MM(unpacklo_ps)(x[i + 2].x, x[i + 3].x);
    const Floats c = SHOWHAND_MM(unpackhi_ps)(x[i].x, x[i + 1].x);
    const Floats d = SHOWHAND_MM(unpackhi_ps)(x[i + 2].x, x[i + 3].x);
    y[i] = SHOWHAND_MM(shuffle_ps)(a, b, 0x44), y[i + 1] = SHOWHAND_MM(shuffle_ps)(a, b, 0xEE);
    y[i + 2] = SHOWHAND_MM(shuffle_ps)(c, d, 0x44), y[i + 3] = SHOWHAND_MM(shuffle_ps)(c, d, 0xEE);
  }
  transpose_halves(y);
  for (int i = 0; i < F::kLanes; ++i) x[i] = y[i];
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
