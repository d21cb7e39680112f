// The hard bot's bids, kitty, secretary and cards in 拿破崙.
#pragma once

#include <vector>

#include "envs/napoleon.hpp"
#include "random/fast_random.hpp"

namespace showhand::tricks {

inline constexpr int kPass = -1;  // a bid is 5 * (level - 1) + strain

struct NapoleonView {
  Napoleon rules;
  int seat, button;
  std::vector<int> calls;
  Mask hand, kitty, buried, called, forced;
  std::vector<Card> played;
  std::vector<int> suits_led;  // with that of the trick in play
};

int napoleon_call(const NapoleonView& view, int budget, FastRandom& random);
Mask napoleon_burial(const NapoleonView& view, int budget, FastRandom& random);
Mask napoleon_name(const NapoleonView& view, int budget, FastRandom& random);
Napoleon::Move napoleon_move(const NapoleonView& view, int budget, FastRandom& random);

}  // namespace showhand::tricks
