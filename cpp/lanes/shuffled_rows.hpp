// Rows of ids to masks by byte shuffles, for SSE4.1 and NEON.
//
// Sixteen rows at a time are turned into a vector for each card, those into a vector for each byte
// of the masks, and those back into rows.
//
// Beside V, this asks the lanes for these:
//   look_up_bytes(low, high, v)   a constant table's entries at places below 16
//   pick_bytes(v, low, high)      a vector's bytes at constant places
//   bytes_with<Bit>(ids)          all ones in the ids that have the bit 1, or 2
//   zip<Bytes>(a, b, low, high)   items of that size from a and b in turn
//   load_bytes(), max_bytes(), store_masks()
#pragma once

#include "lanes/blocks.hpp"
#include "lanes/lanes.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// Eight vectors are a matrix, and this makes its columns the rows. They come in, from items of
// `Bytes` bytes, and go out in items eight times as long.
template <int Bytes>
SHOWHAND_INLINE void transpose(V (&v)[8]) {
  V a[8], b[8];
  zip<Bytes>(v[0], v[1], a[0], a[1]), zip<Bytes>(v[2], v[3], a[2], a[3]);
  zip<Bytes>(v[4], v[5], a[4], a[5]), zip<Bytes>(v[6], v[7], a[6], a[7]);
  zip<2 * Bytes>(a[0], a[2], b[0], b[1]), zip<2 * Bytes>(a[1], a[3], b[2], b[3]);
  zip<2 * Bytes>(a[4], a[6], b[4], b[5]), zip<2 * Bytes>(a[5], a[7], b[6], b[7]);
  zip<4 * Bytes>(b[0], b[4], v[0], v[1]), zip<4 * Bytes>(b[1], b[5], v[2], v[3]);
  zip<4 * Bytes>(b[2], b[6], v[4], v[5]), zip<4 * Bytes>(b[3], b[7], v[6], v[7]);
}

// One byte of each suit's ranks. The suits follow from four sums: of all cards, of those with
// either bit of the suit set, and of those with both. That is cheaper than a test for each suit.
// The sums are exclusive, so a duplicate cancels its twin.
struct SuitSums {
  V all{0}, odd{0}, major{0}, spades{0};

  SHOWHAND_INLINE void add(V rank, V is_odd, V is_major) {
    const V if_odd = rank & is_odd;
    all = all ^ rank, odd = odd ^ if_odd;
    major = major ^ (rank & is_major), spades = spades ^ (if_odd & is_major);
  }

  SHOWHAND_INLINE lanes::Suits<V> suits() const {
    const V hearts = major ^ spades;
    return {all ^ odd ^ hearts, odd ^ spades, hearts, spades};
  }
};

template <int Width>
bool rows_to_masks(const Card* rows, std::size_t count, Mask* out) {
  constexpr int kRows = 16;
  static_assert(kRowStep % kRows == 0);
  // The cards of two rows in turn.
  constexpr std::uint64_t kFirstFour = 0x03030202'01010000 + Width * 0x01000100'01000100;
  constexpr std::uint64_t kLastFour = kFirstFour + 0x04040404'04040404;
  constexpr std::uint64_t kEachBit = 0x80402010'08040201;
  constexpr int kLastIds = (kDeckSize - 1) * 0x0101;

  V highest(kLastIds);
  for (std::size_t row = 0; row < count; row += kRows, rows += kRows * Width) {
    for (int i = 0; i < kRows * Width; i += 64) prefetch(rows + i, kMostRows * Width);
    V v[8];
    for (int i = 0; i < 8; ++i) {
      const V ids = load_bytes(rows + 2 * i * Width);
      v[i] = pick_bytes(ids, kFirstFour, kLastFour);
    }
    transpose<2>(v);

    SuitSums low, high;
    for (int i = 0; i < Width; ++i) {
      highest = max_bytes(highest, v[i]);
      const V rank = v[i] >> 2 & V(0x0F0F);
      const V is_odd = bytes_with<1>(v[i]), is_major = bytes_with<2>(v[i]);
      low.add(look_up_bytes(kEachBit, 0, rank), is_odd, is_major);
      high.add(look_up_bytes(0, kEachBit, rank), is_odd, is_major);
    }

    const lanes::Suits<V> x = low.suits(), y = high.suits();
    V masks[8] = {x.c, y.c, x.d, y.d, x.h, y.h, x.s, y.s};
    transpose<1>(masks);
    for (int i = 0; i < 8; ++i) store_masks(masks[i], out + row + 2 * i);
  }
  return all_zero(highest ^ V(kLastIds));
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
