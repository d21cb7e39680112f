// The kitties and plays that 升级's environment lists, as games/shengji/offers.py has them. They
// come in no order, and some more than once.
#pragma once

#include <vector>

#include "envs/shengji.hpp"

namespace showhand::tricks {

void offer_burials(const shengji::Order& order, TwoDecks hand, std::vector<TwoDecks>& offers);

// All the ways to follow are listed if there are at most `most_follows`.
void offer_plays(const Shengji& rules, const Shengji::Round& round, int most_follows,
                 std::vector<TwoDecks>& offers);

}  // namespace showhand::tricks
