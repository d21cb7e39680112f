// Hands that are all known, with at most two board cards to come: counted on the stack, at once.
#pragma once

#include <span>

#include "odds/spot.hpp"

namespace showhand::odds {

inline constexpr int kMostToCome = 2;

struct KnownSpot {
  const Ranking* high;
  const Ranking* low;  // or null
  std::span<const Mask> hands;
  Mask board, live;
  int board_missing;
};

// Whole numbers, over all boards.
struct Tally {
  std::uint32_t boards, chips[kMostPlayers], wins[kMostPlayers], ties[kMostPlayers];

  double equity(int p) const { return chips[p] / (double(kWholePot) * boards); }
  Shares shares(int p) const {
    constexpr double pot = kWholePot;
    return {pot * boards, double(chips[p]), pot * wins[p], pot * ties[p]};
  }
};

Tally count_known(const KnownSpot& spot);

}  // namespace showhand::odds
