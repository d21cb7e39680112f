// Lanes for AVX-512 F and BW. See simd/kernel.cpp for the contract.
#pragma once

#include "lanes/avx512_common.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// Looks up one less the bits in each nibble, and adds the four.
SHOWHAND_INLINE V four_less_count(V a) {
  const __m512i table = fourfold(0xFEFFFF00'FF000001, 0xFDFEFEFF'FEFFFF00);
  const V nibbles(0x0F0F);
  const __m512i bytes = _mm512_add_epi8(_mm512_shuffle_epi8(table, (a & nibbles).x),
                                        _mm512_shuffle_epi8(table, (a >> 4 & nibbles).x));
  return _mm512_maddubs_epi16(_mm512_set1_epi8(1), bytes);
}

// Each 64-bit lane takes one row. A rotation reads only the low six bits of its count, so shifting
// the row down a byte at a time feeds it the cards with no masking.
template <int Width>
bool rows_to_masks(const Card* rows, std::size_t count, Mask* out) {
  constexpr std::uint64_t kEachByte = 0x01010101'01010101, kFirstRow = 0x07060504'03020100;
  const __m512i spread = fourfold(kFirstRow, kFirstRow + Width * kEachByte);
  const __m512i suit_offsets = fourfold(0x30201000'30201000, 0x30201000'30201000);
  const __m512i one = _mm512_set1_epi64(1);
  __m512i highest = _mm512_setzero_si512();
  for (std::size_t row = 0; row < count; row += 8, rows += 8 * Width) {
    prefetch(rows, kMostRows * Width);
    const auto two_rows = [&](int i) {
      return _mm_loadu_si128(reinterpret_cast<const __m128i*>(rows + 2 * i * Width));
    };
    __m512i ids = _mm512_inserti32x4(_mm512_castsi128_si512(two_rows(0)), two_rows(1), 1);
    ids = _mm512_inserti32x4(_mm512_inserti32x4(ids, two_rows(2), 2), two_rows(3), 3);
    ids = _mm512_shuffle_epi8(ids, spread);
    highest = _mm512_max_epu8(highest, ids);
    __m512i bits = ((V(ids) >> 2 & V(0x0F0F)) | _mm512_shuffle_epi8(suit_offsets, ids)).x;
    __m512i masks = _mm512_setzero_si512();
    for (int i = 0; i < Width; ++i, bits = _mm512_srli_epi64(bits, 8)) {
      masks = _mm512_or_si512(masks, _mm512_rolv_epi64(one, bits));
    }
    _mm512_storeu_si512(out + row, masks);
  }
  return all_zero(_mm512_subs_epu8(highest, _mm512_set1_epi8(kDeckSize - 1)));
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
