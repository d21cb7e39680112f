// Lanes for SSE4.1: 8 hands or 4 ChaCha20 blocks to a vector. See simd/kernel.cpp for the contract.
#pragma once

#include <smmintrin.h>

#include "base/cards.hpp"

#define SHOWHAND_MM(name) _mm_##name
#define SHOWHAND_MM_WHOLE(name) _mm_##name##_si128

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

using Vector = __m128i;
using Floats = __m128;

SHOWHAND_INLINE Vector repeated(std::uint64_t low, std::uint64_t high) {
  return _mm_set_epi64x(high, low);
}

SHOWHAND_INLINE Vector in_order(Vector pairs) { return pairs; }

SHOWHAND_INLINE Vector widened(const std::int16_t* from) {
  return _mm_cvtepi16_epi32(_mm_loadl_epi64(reinterpret_cast<const Vector*>(from)));
}
SHOWHAND_INLINE void store_narrowed(std::int16_t* to, Vector x) {
  _mm_storel_epi64(reinterpret_cast<Vector*>(to), _mm_packs_epi32(x, x));
}

SHOWHAND_INLINE void transpose_halves(Floats (&)[4]) {}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL

// This builds on the above.
#include "lanes/sse_avx_common.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// What lanes/shuffled_rows.hpp asks for.
SHOWHAND_INLINE V load_bytes(const Card* from) { return load(from); }
SHOWHAND_INLINE void store_masks(V masks, Mask* out) { store(out, masks.x); }
SHOWHAND_INLINE V look_up_bytes(std::uint64_t low, std::uint64_t high, V places) {
  return _mm_shuffle_epi8(repeated(low, high), places.x);
}
SHOWHAND_INLINE V pick_bytes(V a, std::uint64_t low, std::uint64_t high) {
  return _mm_shuffle_epi8(a.x, repeated(low, high));
}
SHOWHAND_INLINE V max_bytes(V a, V b) { return _mm_max_epu8(a.x, b.x); }

template <int Bit>
SHOWHAND_INLINE V bytes_with(V ids) {
  constexpr std::uint64_t kHaveIt = Bit == 1 ? 0xFF00FF00'FF00FF00 : 0xFFFF0000'FFFF0000;
  return look_up_bytes(kHaveIt, kHaveIt, ids);  // a shuffle ignores bits 4 to 6
}

template <int Bytes>
SHOWHAND_INLINE void zip(V a, V b, V& low, V& high) {
  if constexpr (Bytes == 1) {
    low = _mm_unpacklo_epi8(a.x, b.x), high = _mm_unpackhi_epi8(a.x, b.x);
  } else if constexpr (Bytes == 2) {
    low = _mm_unpacklo_epi16(a.x, b.x), high = _mm_unpackhi_epi16(a.x, b.x);
  } else if constexpr (Bytes == 4) {
    low = _mm_unpacklo_epi32(a.x, b.x), high = _mm_unpackhi_epi32(a.x, b.x);
  } else {
    low = _mm_unpacklo_epi64(a.x, b.x), high = _mm_unpackhi_epi64(a.x, b.x);
  }
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL

// This builds on the above.
#include "lanes/shuffled_rows.hpp"
