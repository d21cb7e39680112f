// The order in which a 牛牛 hand is laid out.
#pragma once

#include "rankings/ranking.hpp"

namespace showhand {

// A bomb's four or the three that make the ten, and then the others; each part from the top.
Played niuniu_played(const MaskRule& rule, const Hand& hand, Strength strength);

}  // namespace showhand
