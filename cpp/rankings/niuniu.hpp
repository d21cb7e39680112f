// 牛牛. A strength is category << 6 | rank << 2 | suit, of the card that leads, with the ace as 0.
#pragma once

#include "base/enums.hpp"

namespace showhand {

// Up to kNiuNiu, a category's number is the hand's points.
SHOWHAND_ENUM_CLASS(NiuniuCategory, kNoNiu, kNiuOne, kNiuTwo, kNiuThree, kNiuFour, kNiuFive,
                    kNiuSix, kNiuSeven, kNiuEight, kNiuNine, kNiuNiu, kFourFlowers, kFiveFlowers,
                    kBomb, kFiveSmall);

inline constexpr int kNiuniuCategoryShift = 6;

}  // namespace showhand
