// Draws a combination for each player who has a range.
//
// Redrawing only the player who collides would favour the deals that leave later players little
// choice, and redrawing everyone takes for ever when ranges overlap. So each player draws among the
// combinations still possible, and the deal is weighted by the share of each range that this was.
#pragma once

#include <span>

#include "odds/spot.hpp"
#include "random/fast_random.hpp"

namespace showhand::odds {

struct RangeDeal {
  // If some player had nothing left, every card is marked and the weight is 0.
  Mask cards = 0;
  double weight = 1;
  std::uint16_t combos[kMostPlayers]{};
  Card ids[2 * kMostPlayers]{};  // `cards`, in the order drawn
};

class RangeDealer {
 public:
  using Deal = RangeDeal;

  explicit RangeDealer(const Spot& spot);

  int ranges() const { return int(seats_.size()); }

  // Each deal is right on its own, but together they cover the ranges more evenly than chance.
  void deal(FastRandom& random, std::span<RangeDeal> deals) const;

 private:
  // Weights are integers here, so that sums and differences of them are exact.
  struct Seat {
    int player;
    std::uint64_t total = 0, with_card[kDeckSize]{};
    std::vector<std::uint64_t> with_pair;  // by both cards, either way round
    struct Choice {
      Mask cards;
      std::uint64_t weight;
      std::uint64_t keep;  // Walker's alias method: this one with the chance keep / total
      double discount;
      std::uint16_t alias, combo;
      Card ids[2];
    };
    std::vector<Choice> choices;  // shuffled

    Seat(int player, const std::vector<Combo>& combos, FastRandom& random);
    std::uint64_t free_weight(const RangeDeal& deal, int drawn) const;
    const Choice& propose(std::size_t column, FastRandom& random) const;
    const Choice& search(Mask used, std::uint64_t offset) const;
  };

  std::vector<Seat> seats_;
};

}  // namespace showhand::odds
