// A ranking as plain bytes, which the core writes and a GPU's kernels read.
#pragma once

#include "rankings/mask_rule.hpp"
#include "rankings/upset.hpp"

namespace showhand::gpu {

struct Rules {
  Mask deck;
  MaskRule rule;
  Upset upset;
  int fewest, most;  // cards in a hand
  bool is_three_card;
  std::int8_t three_card_categories[8];  // by a strength's bits from kThreeCardPlaceShift up
};

inline constexpr int kThreeCardPlaceShift = 18;

}  // namespace showhand::gpu
