// Lanes for little-endian AArch64: 8 hands to a vector. See simd/kernel.cpp for the contract.
#pragma once

#include <arm_neon.h>

#include "lanes/portable_common.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

SHOWHAND_INLINE uint8x16_t bytes_of(V a) { return uint8x16_t(a.x); }
SHOWHAND_INLINE uint8x16_t bytes_of(std::uint64_t low, std::uint64_t high) {
  return vcombine_u8(vcreate_u8(low), vcreate_u8(high));
}

template <class Vector>
SHOWHAND_INLINE V lanes_of(Vector x) {
  return V::of(Bits(x));
}

SHOWHAND_INLINE V four_less_count(V a) {
  return V::of(V(4).x - Bits(vpaddlq_u8(vcntq_u8(bytes_of(a)))));
}

SHOWHAND_INLINE lanes::Suits<V> load_suits(const Mask* masks) {
  const uint16x8x4_t x = vld4q_u16(reinterpret_cast<const std::uint16_t*>(masks));
  return {lanes_of(x.val[0]), lanes_of(x.val[1]), lanes_of(x.val[2]), lanes_of(x.val[3])};
}

SHOWHAND_INLINE void store_strengths(lanes::StrengthHalves<V> s, Strength* out) {
  const uint16x8_t low = uint16x8_t(s.low.x), high = uint16x8_t(s.high.x);
  vst1q_u32(out, uint32x4_t(vzip1q_u16(low, high)));
  vst1q_u32(out + 4, uint32x4_t(vzip2q_u16(low, high)));
}

// What lanes/shuffled_rows.hpp asks for.
SHOWHAND_INLINE V load_bytes(const Card* from) { return lanes_of(vld1q_u8(from)); }
SHOWHAND_INLINE void store_masks(V masks, Mask* out) { vst1q_u64(out, uint64x2_t(masks.x)); }
SHOWHAND_INLINE V look_up_bytes(std::uint64_t low, std::uint64_t high, V places) {
  return lanes_of(vqtbl1q_u8(bytes_of(low, high), bytes_of(places)));
}
SHOWHAND_INLINE V pick_bytes(V a, std::uint64_t low, std::uint64_t high) {
  return lanes_of(vqtbl1q_u8(bytes_of(a), bytes_of(low, high)));
}
SHOWHAND_INLINE V max_bytes(V a, V b) { return lanes_of(vmaxq_u8(bytes_of(a), bytes_of(b))); }

template <int Bit>
SHOWHAND_INLINE V bytes_with(V ids) {
  return lanes_of(vtstq_u8(bytes_of(ids), vdupq_n_u8(Bit)));
}

template <int Bytes>
SHOWHAND_INLINE void zip(V a, V b, V& low, V& high) {
  if constexpr (Bytes == 1) {
    const uint8x16_t x = bytes_of(a), y = bytes_of(b);
    low = lanes_of(vzip1q_u8(x, y)), high = lanes_of(vzip2q_u8(x, y));
  } else if constexpr (Bytes == 2) {
    const uint16x8_t x = uint16x8_t(a.x), y = uint16x8_t(b.x);
    low = lanes_of(vzip1q_u16(x, y)), high = lanes_of(vzip2q_u16(x, y));
  } else if constexpr (Bytes == 4) {
    const uint32x4_t x = uint32x4_t(a.x), y = uint32x4_t(b.x);
    low = lanes_of(vzip1q_u32(x, y)), high = lanes_of(vzip2q_u32(x, y));
  } else {
    const uint64x2_t x = uint64x2_t(a.x), y = uint64x2_t(b.x);
    low = lanes_of(vzip1q_u64(x, y)), high = lanes_of(vzip2q_u64(x, y));
  }
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL

// This builds on the above.
#include "lanes/shuffled_rows.hpp"
