// The hard bot's kitty and cards in 升级.
#pragma once

#include <vector>

#include "search/shengji_policy.hpp"

namespace showhand::tricks {

struct ShengjiView {
  Shengji rules;
  shengji::Order order;
  int seat, banker, points;
  TwoDecks hand, kitty;
  std::array<TwoDecks, 4> showing;  // what each is known to hold, or as banker to have buried
  std::array<std::vector<Card>, 4> played;
  std::vector<int> trick_sizes;  // with that of the trick in play
};

// The cards to bury, if the hand still has the kitty, and else those to play.
TwoDecks shengji_cards(const ShengjiView& view, const ShengjiPolicy::Weights& weights, int budget,
                       FastRandom& random);

}  // namespace showhand::tricks
