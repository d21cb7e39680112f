// The play of bridge, as games/bridge/contract.py has it. A move is one card's bit.
#pragma once

#include "envs/tricks.hpp"

namespace showhand::tricks {

struct Bridge {
  using Round = Tricks<Mask, 4>;
  static constexpr int kTricks = 13;

  int trump = kNoTrump;

  static int to_act(const Round& round) { return round.to_act(); }
  static int led(const Round& round) { return suit_in(round.trick[round.leader]); }
  static int taken(const Round& round, int seat) {
    return round.taken[seat] + round.taken[seat ^ 2];
  }

  static Mask legal(const Round& round) {
    const Mask hand = round.hands[round.turn];
    const Mask following = round.laid ? hand & suit_mask(led(round)) : 0;
    return following ? following : hand;
  }

  void play(Round& round, Mask card) const {
    const int suit = round.laid ? led(round) : suit_in(card);
    round.lay(4, card, 1, plain_height(card, suit, trump), !round.laid);
  }
};

}  // namespace showhand::tricks
