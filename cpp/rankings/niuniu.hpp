// 牛牛. A strength is category << 6 | rank << 2 | suit, of the card that leads, with the ace as 0.
#pragma once

#include "rankings/mask_rule.hpp"

namespace showhand {

// Up to kNiuNiu, a category's number is the hand's points.
SHOWHAND_ENUM_CLASS(NiuniuCategory, kNoNiu, kNiuOne, kNiuTwo, kNiuThree, kNiuFour, kNiuFive,
                    kNiuSix, kNiuSeven, kNiuEight, kNiuNine, kNiuNiu, kFourFlowers, kFiveFlowers,
                    kBomb, kFiveSmall);

inline constexpr int kNiuniuCategoryShift = 6;

// From 1 for the ace to 13 for the king.
constexpr int niuniu_leading_height(Strength strength) { return int(strength >> 2 & 15) + 1; }

// As Ranking::category.
constexpr int niuniu_category(const MaskRule& rule, Strength strength) {
  using enum NiuniuCategory;
  const Strength number = strength >> kNiuniuCategoryShift;
  if (number > Strength(kFiveSmall) || !(rule.categories >> number & 1)) return -1;
  int lowest = 2, highest = kRankCount;
  switch (NiuniuCategory(number)) {
    case kFiveSmall: highest = 4; break;
    case kBomb: lowest = 1; break;
    case kFiveFlowers: lowest = 12; break;
    case kFourFlowers: lowest = 11; break;
    default: break;
  }
  const int height = niuniu_leading_height(strength);
  return lowest <= height && height <= highest ? int(number) : -1;
}

}  // namespace showhand
