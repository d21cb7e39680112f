// Who gets the pots and the bonus. It is the twin of games/three_card/chips.py and payout.py.
#pragma once

#include <memory>
#include <span>

#include "rankings/ranking.hpp"

namespace showhand::three_card {

// No amount is above 10^14, so the sums and small multiples made of them cannot overflow.
using Chips = std::int64_t;
using Seats = std::uint32_t;  // a bit for each seat, counted from the left of the button

inline constexpr int kMostSeats = 17;

// Bets made blind are kept apart, since such a chip buys as much as two bet after looking.
struct Player {
  Chips stack, blind, seen;
  Strength strength;
};

struct Payout {
  std::shared_ptr<const Ranking> ranking;
  Chips ante, trips_bonus, straight_flush_bonus;

  // Only the seats that are `all_in` are limited in what they win.
  void pay(std::span<Player> players, Chips pot, Seats live, Seats all_in) const;
};

}  // namespace showhand::three_card
