// From a MaskRule's strength back to its category.
#pragma once

#include "rankings/rank_classes.hpp"
#include "rankings/rule_lanes.hpp"

namespace showhand {

// As Ranking::category. `classes` is null for a ranking that also takes fewer than five cards.
inline int mask_category(const MaskRule& rule, const RankClasses* classes, Strength strength) {
  using enum MaskRule::Kind;
  switch (rule.kind) {
    case kEightOrBetter:
    case kOmahaEightOrBetter:  // no low, then eight low (1) to five low (4)
      if (strength == 0) return 0;
      return strength < 255 && size_of(strength ^ 255) == 5 ? 8 - top_rank(strength ^ 255) : -1;
    case kBadugi:
      return size_of(~strength & kAllRanks) == int(strength >> 13) + 1 && strength >> 15 == 0
                 ? int(strength >> 13)
                 : -1;
    case kNiuniu: return niuniu_category(rule, strength);
    case kRazz: return poker_category(strength ^ lanes::kRazzTop, Category::kQuads);
    case kDeuceSeven: return poker_category(strength ^ lanes::kDeuceSevenTop);
    case kSuoha:
    case kHongKong: return poker_category(strength >> 2);
    case kShortDeck:
    case kShortDeckTripsHigh: {
      const Category stored = Category(strength >> 26);
      const Strength ranks = strength & ((1 << 26) - 1);
      return poker_category(pack(lanes::variant_of(rule.kind).place(stored), 0, 0) | ranks);
    }
    default:
      if (!classes) return poker_category(strength);
      return classes->class_of(strength) ? int(category_of(strength)) : -1;
  }
}

}  // namespace showhand
