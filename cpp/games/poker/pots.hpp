// Who gets the chips at a showdown. It is the twin of games/poker/showdown.py.
#pragma once

#include <span>

#include "base/cards.hpp"
#include "games/poker/betting.hpp"

namespace showhand::betting {

// A seat's claim on one half of the pots.
struct Claim {
  Strength strength;  // 0 for none
  int odd_chips;      // the lowest gets the first odd chip
};

// Awards the main pot and the side pots. `lows` is empty unless a low takes half. Those who
// `mucked`, in that order, give up each pot that someone else can still win.
void pay_pots(Betting& betting, std::span<const Claim> highs, std::span<const Claim> lows,
              std::span<const std::uint8_t> mucked);

}  // namespace showhand::betting
