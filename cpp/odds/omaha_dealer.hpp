// Draws a hand for each player who has a range of four-card hands.
//
// The share of such a range that other hands leave free takes too long to work out, so each seat
// estimates it: it looks at a window of its hands from a random start, takes a free one by weight,
// and weights the deal by all that were free. Every hand is in equally many windows, so a deal's
// chance times its weight is in exact proportion to the product of its hands' weights.
#pragma once

#include "odds/range_dealer.hpp"

namespace showhand::odds {

inline bool has_omaha_range(const Spot& spot) {
  return std::ranges::any_of(spot.players, [](const Player& player) {
    return player.combos.size() > 1 && size_of(player.combos[0].cards) > 2;
  });
}

// Of the base, only `cards` and `weight` are set.
struct OmahaDeal : RangeDeal {
  Mask hands[kMostPlayers]{};
};

class OmahaDealer {
 public:
  using Deal = OmahaDeal;

  explicit OmahaDealer(const Spot& spot);

  int ranges() const { return int(seats_.size()); }

  // A deal that failed has the weight 0.
  void deal(FastRandom& random, std::span<OmahaDeal> deals) const;

 private:
  struct Seat {
    int player;
    std::vector<Combo> choices;
    std::size_t window = 1;

    Combo draw(Mask used, FastRandom& random) const;
  };

  double free_share(const Seat& next, FastRandom& random) const;

  std::vector<Seat> seats_;
};

}  // namespace showhand::odds
