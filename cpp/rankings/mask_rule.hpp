// The rankings that need only to know which cards of one deck are held, and so run in lanes.
#pragma once

#include "base/cards.hpp"
#include "base/enums.hpp"

namespace showhand {

struct MaskRule {
  SHOWHAND_ENUM(Kind, kPoker, kShortDeck, kShortDeckTripsHigh, kSuoha, kHongKong, kDeuceSeven,
                kRazz, kEightOrBetter, kBadugi, kOmaha, kOmahaEightOrBetter);

  Kind kind = kPoker;
  // For 梭哈: whether kickers count, and 0 (worst) to 3 for clubs, diamonds, hearts and spades.
  bool kickers = false;
  int suit_values[kSuitCount]{};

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
