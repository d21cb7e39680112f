// What both AVX-512 kernels share: 32 hands or 16 ChaCha20 blocks to a vector.
#pragma once

#if defined(SHOWHAND_EMULATED_INTRINSICS)
#include SHOWHAND_EMULATED_INTRINSICS  // lets the native tests run this file on any CPU
#else
// GCC 12 warns about the undefined vectors that its own header passes to unmasked operations.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#endif

#include "lanes/blocks.hpp"
#include "lanes/lanes.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// The same 16 bytes in all four quarters, as a table or a pattern for a byte shuffle.
SHOWHAND_INLINE __m512i fourfold(std::uint64_t low, std::uint64_t high) {
  return _mm512_set_epi64(high, low, high, low, high, low, high, low);
}

struct V {
  static constexpr int kLanes = 32;
  __m512i x;
  V() = default;
  SHOWHAND_INLINE V(__m512i lanes) : x(lanes) {}
  // GCC would copy a struct of these through the stack.
  SHOWHAND_INLINE V(const V& other) : x(other.x) {}
  SHOWHAND_INLINE V& operator=(const V& other) { return x = other.x, *this; }
  SHOWHAND_INLINE explicit V(int each) : x(_mm512_set1_epi16(short(each))) {}
};

struct Test {
  std::uint32_t x;  // a bit for each lane
};

SHOWHAND_INLINE V operator&(V a, V b) { return _mm512_and_si512(a.x, b.x); }
SHOWHAND_INLINE V operator|(V a, V b) { return _mm512_or_si512(a.x, b.x); }
SHOWHAND_INLINE V operator^(V a, V b) { return _mm512_xor_si512(a.x, b.x); }
SHOWHAND_INLINE V operator+(V a, V b) { return _mm512_add_epi16(a.x, b.x); }
SHOWHAND_INLINE V operator<<(V a, int n) { return _mm512_slli_epi16(a.x, n); }
SHOWHAND_INLINE V operator>>(V a, int n) { return _mm512_srli_epi16(a.x, n); }
SHOWHAND_INLINE V and_not(V a, V b) { return _mm512_andnot_si512(b.x, a.x); }
SHOWHAND_INLINE V min(V a, V b) { return _mm512_min_epi16(a.x, b.x); }
SHOWHAND_INLINE V max(V a, V b) { return _mm512_max_epi16(a.x, b.x); }
SHOWHAND_INLINE bool all_zero(V a) { return _mm512_test_epi32_mask(a.x, a.x) == 0; }

SHOWHAND_INLINE Test operator|(Test a, Test b) { return {a.x | b.x}; }
SHOWHAND_INLINE Test is_zero(V a) { return {_mm512_testn_epi16_mask(a.x, a.x)}; }
SHOWHAND_INLINE Test greater(V a, V b) { return {_mm512_cmpgt_epi16_mask(a.x, b.x)}; }
SHOWHAND_INLINE V select(Test t, V yes, V no) { return _mm512_mask_blend_epi16(t.x, no.x, yes.x); }
SHOWHAND_INLINE V keep(Test t, V a) { return _mm512_maskz_mov_epi16(t.x, a.x); }
SHOWHAND_INLINE V ones_if(Test t) { return _mm512_movm_epi16(t.x); }

SHOWHAND_INLINE V if_negative(V small, V yes, V no) {
  return select({_mm512_movepi16_mask(small.x)}, yes, no);
}

// Two-source permutes gather the 32-bit halves of 16 masks. Hands 0 to 15 then go to the even
// lanes and 16 to 31 to the odd ones.
constexpr std::uint64_t kOddLanesBytes = 0xCCCCCCCC'CCCCCCCC;

SHOWHAND_INLINE __m512i swap_lanes() { return fourfold(0x05040706'01000302, 0x0D0C0F0E'09080B0A); }

SHOWHAND_INLINE V evens(__m512i first, __m512i second) {
  return _mm512_mask_shuffle_epi8(first, kOddLanesBytes, second, swap_lanes());
}
SHOWHAND_INLINE V odds(__m512i first, __m512i second) {
  return _mm512_mask_shuffle_epi8(second, ~kOddLanesBytes, first, swap_lanes());
}

SHOWHAND_INLINE lanes::Suits<V> load_suits(const Mask* masks) {
  const __m512i low = _mm512_set_epi32(30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0);
  const __m512i high = _mm512_add_epi32(low, _mm512_set1_epi32(1));
  const __m512i a = _mm512_loadu_si512(masks), b = _mm512_loadu_si512(masks + 8);
  const __m512i c = _mm512_loadu_si512(masks + 16), d = _mm512_loadu_si512(masks + 24);
  const __m512i cd0 = _mm512_permutex2var_epi32(a, low, b);
  const __m512i cd1 = _mm512_permutex2var_epi32(c, low, d);
  const __m512i hs0 = _mm512_permutex2var_epi32(a, high, b);
  const __m512i hs1 = _mm512_permutex2var_epi32(c, high, d);
  return {evens(cd0, cd1), odds(cd0, cd1), evens(hs0, hs1), odds(hs0, hs1)};
}

SHOWHAND_INLINE void store_strengths(lanes::StrengthHalves<V> s, Strength* out) {
  _mm512_storeu_si512(out, evens(s.low.x, s.high.x).x);
  _mm512_storeu_si512(out + 16, odds(s.low.x, s.high.x).x);
}

struct W {
  static constexpr int kLanes = 16;
  __m512i x;
  W() = default;
  SHOWHAND_INLINE W(__m512i lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit W(std::uint32_t each) : x(_mm512_set1_epi32(int(each))) {}
  SHOWHAND_INLINE static W load(const std::uint32_t* from) { return _mm512_loadu_si512(from); }
  SHOWHAND_INLINE void store(std::uint32_t* to) const { _mm512_storeu_si512(to, x); }
};

SHOWHAND_INLINE W operator+(W a, W b) { return _mm512_add_epi32(a.x, b.x); }
SHOWHAND_INLINE W operator^(W a, W b) { return _mm512_xor_si512(a.x, b.x); }

template <int N>
SHOWHAND_INLINE W rotate(W a) {
  return _mm512_rol_epi32(a.x, N);
}

struct B {
  static constexpr int kLanes = 64;
  __m512i x;
  B() = default;
  SHOWHAND_INLINE B(__m512i lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit B(int each) : x(_mm512_set1_epi8(char(each))) {}
  SHOWHAND_INLINE static B load(const std::uint8_t* from) { return _mm512_loadu_si512(from); }
  SHOWHAND_INLINE void store(std::uint8_t* to) const { _mm512_storeu_si512(to, x); }
};

SHOWHAND_INLINE B one_less(B a) { return _mm512_add_epi8(a.x, _mm512_set1_epi8(-1)); }
SHOWHAND_INLINE B replace(B a, B old, B fresh) {
  return _mm512_mask_blend_epi8(_mm512_cmpeq_epi8_mask(a.x, old.x), a.x, fresh.x);
}

struct F {
  static constexpr int kLanes = 16;
  __m512 x;
  F() = default;
  SHOWHAND_INLINE F(__m512 lanes) : x(lanes) {}
  SHOWHAND_INLINE F(const F& other) : x(other.x) {}
  SHOWHAND_INLINE F& operator=(const F& other) { return x = other.x, *this; }
  SHOWHAND_INLINE explicit F(float each) : x(_mm512_set1_ps(each)) {}
  SHOWHAND_INLINE static F load(const float* from) { return _mm512_loadu_ps(from); }
  SHOWHAND_INLINE static F load(const std::int16_t* from) {
    const __m256i shorts = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
    return _mm512_cvtepi32_ps(_mm512_cvtepi16_epi32(shorts));
  }
  SHOWHAND_INLINE void store(float* to) const { _mm512_storeu_ps(to, x); }
  SHOWHAND_INLINE void store(std::int16_t* to) const {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                        _mm512_cvtsepi32_epi16(_mm512_cvtps_epi32(x)));
  }
};

SHOWHAND_INLINE F operator+(F a, F b) { return _mm512_add_ps(a.x, b.x); }
SHOWHAND_INLINE F operator-(F a, F b) { return _mm512_sub_ps(a.x, b.x); }
SHOWHAND_INLINE F operator*(F a, F b) { return _mm512_mul_ps(a.x, b.x); }
SHOWHAND_INLINE F operator/(F a, F b) { return _mm512_div_ps(a.x, b.x); }
SHOWHAND_INLINE F max(F a, F b) { return _mm512_max_ps(a.x, b.x); }
SHOWHAND_INLINE F if_positive(F test, F yes, F no) {
  return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(test.x, _mm512_setzero_ps(), _CMP_GT_OQ), no.x,
                              yes.x);
}

// The lanes of two vectors in turn.
SHOWHAND_INLINE void zip(F a, F b, F& low, F& high) {
  const __m512i first = _mm512_set_epi32(23, 7, 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
  low = _mm512_permutex2var_ps(a.x, first, b.x);
  high = _mm512_permutex2var_ps(a.x, _mm512_add_epi32(first, _mm512_set1_epi32(8)), b.x);
}

SHOWHAND_INLINE void transpose(F (&x)[16]) {
  F y[16];
  for (int twice = 0; twice < 2; ++twice) {
    for (int i = 0; i < 8; ++i) zip(x[i], x[i + 8], y[2 * i], y[2 * i + 1]);
    for (int i = 0; i < 8; ++i) zip(y[i], y[i + 8], x[2 * i], x[2 * i + 1]);
  }
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
