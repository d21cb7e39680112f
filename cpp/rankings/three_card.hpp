// 赢三张, Teen Patti and Three Card Poker: every hand's strength in one perfectly hashed table.
//
// A strength is  place << 18 | ranks << 6 | suits:  the category's place in this rule set's order,
// three ranks of four bits and three suits of two, each in reading order.
// docs/reference/strengths.md has the details.
#pragma once

#include <array>
#include <optional>

#include "base/enums.hpp"
#include "rankings/ranking.hpp"

namespace showhand {

SHOWHAND_ENUM_CLASS(ThreeCardCategory, kHighCard, kPair, kStraight, kFlush, kStraightFlush, kTrips);

SHOWHAND_ENUM_CLASS(A23, kLowest, kSecond, kHighest, kNone);
SHOWHAND_ENUM_CLASS(Special235, kTrips, kAces, kOff);

using SuitValues = std::array<int, kSuitCount>;  // 0 (worst) to 3 for clubs ... spades

struct ThreeCardRules {
  std::string name;
  bool flush_over_straight;
  bool trips_over_straight_flush;
  A23 a23;
  Special235 special_235;
  std::optional<SuitValues> suit_values;
  bool lowest_wins;
  Mask wild;  // jokers are in the deck only when they are wild
};

std::unique_ptr<Ranking> make_three_card(const ThreeCardRules& rules);

}  // namespace showhand
