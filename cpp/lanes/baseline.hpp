// Lanes for any CPU. See simd/kernel.cpp for the contract.
#pragma once

#include "lanes/portable_common.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

SHOWHAND_INLINE V four_less_count(V a) {
  a = V::of(Bits(a.x - (a >> 1 & V(0x5555)).x));
  a = (a & V(0x3333)) + (a >> 2 & V(0x3333));
  a = (a + (a >> 4)) & V(0x0F0F);
  return V::of(Bits(V(4).x - ((a + (a << 8)) >> 8).x));
}

SHOWHAND_INLINE lanes::Suits<V> load_suits(const Mask* masks) {
  std::uint16_t ranks[kSuitCount][V::kLanes];
  for (int lane = 0; lane < V::kLanes; ++lane) {
    std::uint16_t parts[kSuitCount];
    std::memcpy(parts, masks + lane, sizeof parts);
    for (int suit = 0; suit < kSuitCount; ++suit) {
      ranks[suit][lane] = parts[std::endian::native == std::endian::little ? suit : 3 - suit];
    }
  }
  lanes::Suits<V> suits;
  std::memcpy(&suits, ranks, sizeof suits);
  return suits;
}

SHOWHAND_INLINE void store_strengths(lanes::StrengthHalves<V> s, Strength* out) {
  std::uint16_t halves[2][V::kLanes];
  std::memcpy(halves, &s, sizeof halves);
  for (int lane = 0; lane < V::kLanes; ++lane) {
    out[lane] = Strength{halves[1][lane]} << 16 | halves[0][lane];
  }
}

template <int Width>
bool rows_to_masks(const Card* rows, std::size_t count, Mask* out) {
  for (std::size_t row = 0; row < count; ++row) {
    Mask mask = 0;
    for (int i = 0; i < Width; ++i) {
      const Card card = *rows++;
      if (card >= kDeckSize) return false;
      mask |= kCardBits.of[card];
    }
    out[row] = mask;
  }
  return true;
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
