// The rankings that need only to know which cards of one deck are held, and so run in lanes.
#pragma once

#include "base/cards.hpp"
#include "base/enums.hpp"

namespace showhand {

struct MaskRule {
  SHOWHAND_ENUM(Kind, kPoker, kShortDeck, kShortDeckTripsHigh, kSuoha, kHongKong, kDeuceSeven,
                kRazz, kEightOrBetter, kBadugi, kNiuniu, kOmaha, kOmahaEightOrBetter);

  Kind kind = kPoker;
  bool kickers = false;           // for 梭哈: whether they count
  int suit_values[kSuitCount]{};  // for 梭哈 and 牛牛: 0 (worst) to 3, from clubs to spades
  unsigned categories = 0;        // for 牛牛: a bit for each one that is played

  static constexpr bool has_board(Kind of) { return of >= kOmaha; }
};

// Calls use.operator()<Kind>() for the kind that is known only at run time.
template <int Kind = 0, class Use>
SHOWHAND_INLINE auto with_kind(MaskRule::Kind kind, Use use) {
  if constexpr (Kind < MaskRule::kOmahaEightOrBetter) {
    if (kind != Kind) return with_kind<Kind + 1>(kind, use);
  }
  return use.template operator()<MaskRule::Kind(Kind)>();
}

}  // namespace showhand
