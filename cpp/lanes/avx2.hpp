// Lanes for AVX2: 16 hands or 8 ChaCha20 blocks to a vector. See simd/kernel.cpp for the contract.
#pragma once

#include <immintrin.h>

#include "lanes/blocks.hpp"
#include "lanes/lanes.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

SHOWHAND_INLINE __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}
SHOWHAND_INLINE void store(void* to, __m256i x) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), x);
}

// The same 16 bytes in both halves, as a table or a pattern for a byte shuffle.
SHOWHAND_INLINE __m256i twice(std::uint64_t low, std::uint64_t high) {
  return _mm256_set_epi64x(high, low, high, low);
}

struct V {
  static constexpr int kLanes = 16;
  __m256i x;
  V() = default;
  SHOWHAND_INLINE V(__m256i lanes) : x(lanes) {}
  // GCC would copy a struct of these in halves, and the loads that follow would stall.
  SHOWHAND_INLINE V(const V& other) : x(other.x) {}
  SHOWHAND_INLINE V& operator=(const V& other) { return x = other.x, *this; }
  SHOWHAND_INLINE explicit V(int each) : x(_mm256_set1_epi16(short(each))) {}
};

struct Test {
  __m256i x;  // all ones in the lanes where it holds
};

SHOWHAND_INLINE V operator&(V a, V b) { return _mm256_and_si256(a.x, b.x); }
SHOWHAND_INLINE V operator|(V a, V b) { return _mm256_or_si256(a.x, b.x); }
SHOWHAND_INLINE V operator^(V a, V b) { return _mm256_xor_si256(a.x, b.x); }
SHOWHAND_INLINE V operator+(V a, V b) { return _mm256_add_epi16(a.x, b.x); }
SHOWHAND_INLINE V operator<<(V a, int n) { return _mm256_slli_epi16(a.x, n); }
SHOWHAND_INLINE V operator>>(V a, int n) { return _mm256_srli_epi16(a.x, n); }
SHOWHAND_INLINE V and_not(V a, V b) { return _mm256_andnot_si256(b.x, a.x); }
SHOWHAND_INLINE V min(V a, V b) { return _mm256_min_epi16(a.x, b.x); }
SHOWHAND_INLINE V max(V a, V b) { return _mm256_max_epi16(a.x, b.x); }
SHOWHAND_INLINE bool all_zero(V a) { return _mm256_testz_si256(a.x, a.x); }

SHOWHAND_INLINE Test operator|(Test a, Test b) { return {_mm256_or_si256(a.x, b.x)}; }
SHOWHAND_INLINE Test is_zero(V a) { return {_mm256_cmpeq_epi16(a.x, _mm256_setzero_si256())}; }
SHOWHAND_INLINE Test greater(V a, V b) { return {_mm256_cmpgt_epi16(a.x, b.x)}; }
SHOWHAND_INLINE V select(Test t, V yes, V no) { return _mm256_blendv_epi8(no.x, yes.x, t.x); }
SHOWHAND_INLINE V keep(Test t, V a) { return _mm256_and_si256(t.x, a.x); }
SHOWHAND_INLINE V ones_if(Test t) { return t.x; }

// Both bytes of a small number carry its sign, so the blend needs no comparison first.
SHOWHAND_INLINE V if_negative(V small, V yes, V no) { return select({small.x}, yes, no); }

// Looks up one less the bits in each nibble, and adds the four.
SHOWHAND_INLINE V four_less_count(V a) {
  const __m256i table = twice(0xFEFFFF00'FF000001, 0xFDFEFEFF'FEFFFF00);
  const V nibbles(0x0F0F);
  const __m256i bytes = _mm256_add_epi8(_mm256_shuffle_epi8(table, (a & nibbles).x),
                                        _mm256_shuffle_epi8(table, (a >> 4 & nibbles).x));
  return _mm256_maddubs_epi16(_mm256_set1_epi8(1), bytes);
}

// Lanes hold hands 0 1 4 5 8 9 12 13, then 2 3 6 7 10 11 14 15: no shuffle crosses the middle.
SHOWHAND_INLINE lanes::Suits<V> load_suits(const Mask* masks) {
  const __m256i pair_up = twice(0x0B0A0302'09080100, 0x0F0E0706'0D0C0504);
  const auto part = [&](int i) { return _mm256_shuffle_epi8(load(masks + 4 * i), pair_up); };
  const __m256i a = part(0), b = part(1), c = part(2), d = part(3);
  const __m256i cd0 = _mm256_unpacklo_epi32(a, b), hs0 = _mm256_unpackhi_epi32(a, b);
  const __m256i cd1 = _mm256_unpacklo_epi32(c, d), hs1 = _mm256_unpackhi_epi32(c, d);
  return {_mm256_unpacklo_epi64(cd0, cd1), _mm256_unpackhi_epi64(cd0, cd1),
          _mm256_unpacklo_epi64(hs0, hs1), _mm256_unpackhi_epi64(hs0, hs1)};
}

SHOWHAND_INLINE void store_strengths(lanes::StrengthHalves<V> s, Strength* out) {
  store(out, _mm256_permute4x64_epi64(_mm256_unpacklo_epi16(s.low.x, s.high.x), 0xD8));
  store(out + 8, _mm256_permute4x64_epi64(_mm256_unpackhi_epi16(s.low.x, s.high.x), 0xD8));
}

// Each row becomes eight bytes of bit numbers, and each of those the count for a 64-bit shift.
// The second loop picks a byte by loading at its offset, which leaves the shift units to shift.
template <int Width>
bool rows_to_masks(const Card* rows, std::size_t count, Mask* out) {
  constexpr std::uint64_t kEachByte = 0x01010101'01010101, kFirstRow = 0x07060504'03020100;
  const __m256i spread = twice(kFirstRow, kFirstRow + Width * kEachByte);
  const __m256i suit_offsets = twice(0x30201000'30201000, 0x30201000'30201000);
  alignas(32) std::uint8_t bits[8 * kMostRows + 32];
  __m256i highest = _mm256_setzero_si256();
  for (std::size_t row = 0; row < count; row += 4) {
    const auto two_rows = [&](int i) {
      return reinterpret_cast<const __m128i*>(rows + (row + 2 * i) * Width);
    };
    const __m256i ids = _mm256_shuffle_epi8(_mm256_loadu2_m128i(two_rows(1), two_rows(0)), spread);
    highest = _mm256_max_epu8(highest, ids);
    store(bits + 8 * row, ((V(ids) >> 2 & V(0x0F0F)) | _mm256_shuffle_epi8(suit_offsets, ids)).x);
  }
  store(bits + 8 * count, _mm256_setzero_si256());

  const __m256i one = _mm256_set1_epi64x(1), low_byte = _mm256_set1_epi64x(0xFF);
  for (std::size_t row = 0; row < count; row += 4) {
    prefetch(rows + row * Width, kMostRows * Width);
    __m256i masks = _mm256_setzero_si256();
    for (int i = 0; i < Width; ++i) {
      const __m256i bit = _mm256_and_si256(load(bits + 8 * row + i), low_byte);
      masks = _mm256_or_si256(masks, _mm256_sllv_epi64(one, bit));
    }
    store(out + row, masks);
  }
  return all_zero(_mm256_subs_epu8(highest, _mm256_set1_epi8(kDeckSize - 1)));
}

struct W {
  static constexpr int kLanes = 8;
  __m256i x;
  W() = default;
  SHOWHAND_INLINE W(__m256i lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit W(std::uint32_t each) : x(_mm256_set1_epi32(int(each))) {}
  SHOWHAND_INLINE static W load(const std::uint32_t* from) { return SHOWHAND_KERNEL::load(from); }
  SHOWHAND_INLINE void store(std::uint32_t* to) const { SHOWHAND_KERNEL::store(to, x); }
};

SHOWHAND_INLINE W operator+(W a, W b) { return _mm256_add_epi32(a.x, b.x); }
SHOWHAND_INLINE W operator^(W a, W b) { return _mm256_xor_si256(a.x, b.x); }

template <int N>
SHOWHAND_INLINE W rotate(W a) {
  if (N == 16) return _mm256_shuffle_epi8(a.x, twice(0x05040706'01000302, 0x0D0C0F0E'09080B0A));
  if (N == 8) return _mm256_shuffle_epi8(a.x, twice(0x06050407'02010003, 0x0E0D0C0F'0A09080B));
  return _mm256_or_si256(_mm256_slli_epi32(a.x, N), _mm256_srli_epi32(a.x, 32 - N));
}

struct B {
  static constexpr int kLanes = 32;
  __m256i x;
  B() = default;
  SHOWHAND_INLINE B(__m256i lanes) : x(lanes) {}
  SHOWHAND_INLINE explicit B(int each) : x(_mm256_set1_epi8(char(each))) {}
  SHOWHAND_INLINE static B load(const std::uint8_t* from) { return SHOWHAND_KERNEL::load(from); }
  SHOWHAND_INLINE void store(std::uint8_t* to) const { SHOWHAND_KERNEL::store(to, x); }
};

SHOWHAND_INLINE B one_less(B a) { return _mm256_add_epi8(a.x, _mm256_set1_epi8(-1)); }
SHOWHAND_INLINE B replace(B a, B old, B fresh) {
  return _mm256_blendv_epi8(a.x, fresh.x, _mm256_cmpeq_epi8(a.x, old.x));
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
