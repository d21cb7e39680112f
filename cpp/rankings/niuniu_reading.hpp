// What a 牛牛 strength says, and the order in which a hand is laid out.
#pragma once

#include "rankings/ranking.hpp"

namespace showhand {

// As Ranking::category.
int niuniu_category(const MaskRule& rule, Strength strength);

// A bomb's four or the three that make the ten, and then the others; each part from the top.
Played niuniu_played(const MaskRule& rule, const Hand& hand, Strength strength);

}  // namespace showhand
