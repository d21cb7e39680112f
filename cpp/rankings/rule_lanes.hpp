// Each MaskRule's strength, in lanes. docs/reference/strengths.md gives the layouts.
#pragma once

#include "rankings/low_lanes.hpp"
#include "rankings/mask_rule.hpp"
#include "rankings/niuniu_lanes.hpp"
#include "rankings/omaha_lanes.hpp"

namespace showhand::lanes {

inline constexpr Strength kDeuceSevenTop = (1 << 30) - 1, kRazzTop = (1 << 29) - 1;

constexpr Variant variant_of(MaskRule::Kind kind) {
  switch (kind) {
    case MaskRule::kShortDeck: return {kSix, true, false};
    case MaskRule::kShortDeckTripsHigh: return {kSix, true, true};
    case MaskRule::kHongKong: return {kEight};
    case MaskRule::kDeuceSeven: return {-1};
    default: return {};
  }
}

template <class V>
SHOWHAND_INLINE StrengthHalves<V> inverted(StrengthHalves<V> s, Strength top) {
  return {s.low ^ V(0xFFFF), s.high ^ V(int(top >> 16))};
}

template <MaskRule::Kind Kind, class V>
SHOWHAND_INLINE StrengthHalves<V> score(const MaskRule& rule, const Suits<V>& x,
                                        const Suits<V>& shortfall) {
  if constexpr (Kind == MaskRule::kRazz) {
    return inverted(lowest_five(x).packed(), kRazzTop);
  } else if constexpr (Kind == MaskRule::kEightOrBetter) {
    return {eight_or_better(low_ranks(x)), V(0)};
  } else if constexpr (Kind == MaskRule::kBadugi) {
    return {badugi(x), V(0)};
  } else if constexpr (Kind == MaskRule::kNiuniu) {
    return {niuniu(rule, x), V(0)};
  } else {
    const RankSets<V> hand = rank_sets(x, shortfall);
    const BestFive<V> five = best_five<variant_of(Kind)>(hand);
    if constexpr (Kind == MaskRule::kSuoha || Kind == MaskRule::kHongKong) {
      return with_suit(five, x, shortfall, hand.flush, rule.kickers, rule.suit_values);
    } else {
      return Kind == MaskRule::kDeuceSeven ? inverted(five.packed(), kDeuceSevenTop)
                                           : five.packed();
    }
  }
}

template <MaskRule::Kind Kind, class V>
SHOWHAND_INLINE StrengthHalves<V> score(const Suits<V>& hole, const Suits<V>& shortfall,
                                        const Suits<V>& board, const Suits<V>& board_shortfall) {
  if constexpr (Kind == MaskRule::kOmaha) {
    return omaha(hole, shortfall, board, board_shortfall).packed();
  } else {
    return {eight_or_better(low_ranks(hole), low_ranks(board)), V(0)};
  }
}

}  // namespace showhand::lanes
