// Lanes for the AVX-512 of Ice Lake, Zen 4 and later, which adds BITALG, VBMI and GFNI. See
// simd/kernel.cpp for the contract.
#pragma once

#include "lanes/avx512_common.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

SHOWHAND_INLINE V operator-(V a, V b) { return _mm512_sub_epi16(a.x, b.x); }
SHOWHAND_INLINE V excess(V a, V limit) { return _mm512_subs_epu16(a.x, limit.x); }
SHOWHAND_INLINE V count_bits(V a) { return _mm512_popcnt_epi16(a.x); }
SHOWHAND_INLINE V four_less_count(V a) { return V(4) - count_bits(a); }

// Only the low five bits of an index count.
SHOWHAND_INLINE V look_up(const std::int16_t (&table)[32], V index) {
  return _mm512_permutexvar_epi16(index.x, _mm512_loadu_si512(table));
}

struct ByteTable {
  std::uint8_t at[64]{};
  template <class Make>
  consteval explicit ByteTable(Make make) {
    for (int i = 0; i < 64; ++i) at[i] = std::uint8_t(make(i));
  }
  SHOWHAND_INLINE __m512i load() const { return _mm512_loadu_si512(at); }
};

// Takes each 64-bit lane as eight rows of eight bits, and mirrors the columns as it turns them.
SHOWHAND_INLINE __m512i transposed(__m512i matrix) {
  return _mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64(0x80402010'08040201), matrix, 0);
}

// A mask is a matrix of eight bytes by eight bits, and a card is the product of a column that picks
// its byte and a row that picks its bit. The sum of those products is one product of two matrices,
// which GFNI works out. It adds modulo two, so a duplicate leaves the mask two cards short.
template <int Width>
bool rows_to_masks(const Card* rows, std::size_t count, Mask* out) {
  static constexpr ByteTable kSpread([](int i) { return i / 8 * Width + i % 8; });
  static constexpr ByteTable kByte([](int id) { return 1 << (2 * (id % 4) + id / 32); });
  static constexpr ByteTable kBit([](int id) { return 0x80 >> id / 4 % 8; });
  constexpr std::uint64_t kEightRows = (std::uint64_t{1} << 8 * Width) - 1;
  constexpr std::uint64_t kCardsOfEachRow = 0x01010101'01010101 * ((1 << Width) - 1);
  __m512i highest = _mm512_setzero_si512();
  for (std::size_t row = 0; row < count; row += 8, rows += 8 * Width) {
    prefetch(rows, kMostRows * Width);
    const __m512i given = _mm512_maskz_loadu_epi8(kEightRows, rows);
    highest = _mm512_max_epu8(highest, given);
    const __m512i ids = _mm512_permutexvar_epi8(kSpread.load(), given);
    const __m512i bytes = _mm512_maskz_permutexvar_epi8(kCardsOfEachRow, ids, kByte.load());
    const __m512i bits = _mm512_permutexvar_epi8(ids, kBit.load());
    _mm512_storeu_si512(out + row,
                        _mm512_gf2p8affine_epi64_epi8(transposed(bytes), transposed(bits), 0));
  }
  return all_zero(_mm512_subs_epu8(highest, _mm512_set1_epi8(kDeckSize - 1)));
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
