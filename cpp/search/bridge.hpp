// The hard bot's cards in bridge. Hands are numbered in the order of play from declarer's, 0.
#pragma once

#include <vector>

#include "envs/bridge.hpp"
#include "random/fast_random.hpp"

namespace showhand::tricks {

// What a hand's calls suggest that it was dealt.
struct Suggested {
  int least, most;                      // high-card points
  std::array<int, 4> lengths, longest;  // of each suit: at least, and at most
};

struct BridgeView {
  Bridge rules;
  int contract;  // in tricks
  std::vector<Card> played;
  std::array<Mask, 4> seen;  // of what is still held
  std::array<Suggested, 4> suggested;
};

// `usual` is played unless the search finds better.
Card bridge_card(const BridgeView& view, Card usual, int budget, FastRandom& random);

}  // namespace showhand::tricks
