#include "games/three_card/payout.hpp"

#include "rankings/three_card.hpp"

namespace showhand::three_card {
namespace {

template <class Visit>
void each(Seats seats, Visit visit) {
  for (; seats; seats &= seats - 1) visit(std::countr_zero(seats));
}

// The antes, and each player's bets as far as those of `own` match them.
Chips claim_of(const Player& own, std::span<const Player> players, Chips ante) {
  const Chips matched = 2 * own.blind + own.seen;
  Chips claim = 0;
  for (const Player& other : players) {
    claim += ante + std::min(other.blind, matched / 2) +
             std::clamp(matched - 2 * other.blind, Chips{0}, other.seen);
  }
  return claim;
}

// The strongest hands, or else the best 2-3-5 that beats them.
Seats best_of(Seats seats, std::span<const Player> players, const Ranking& ranking) {
  Strength strongest = 0, upset = 0;
  each(seats, [&](int seat) { strongest = std::max(strongest, players[seat].strength); });
  each(seats, [&](int seat) {
    const Strength strength = players[seat].strength;
    if (ranking.compare(strength, strongest) > 0) upset = std::max(upset, strength);
  });
  const Strength best = upset ? upset : strongest;
  Seats winners = 0;
  each(seats, [&](int seat) { winners |= Seats{players[seat].strength == best} << seat; });
  return winners;
}

// Odd chips go one each to the first seats.
void share_out(Chips amount, Seats winners, std::span<Player> players) {
  const int count = std::popcount(winners);
  Chips odd = amount % count;
  each(winners, [&](int seat) { players[seat].stack += amount / count + (odd-- > 0); });
}

}  // namespace

void Payout::pay(std::span<Player> players, Chips pot, Seats live, Seats all_in) const {
  Chips claims[kMostSeats];
  each(live, [&](int seat) {
    claims[seat] = all_in >> seat & 1 ? claim_of(players[seat], players, ante) : pot;
  });
  const Seats winners = best_of(live, players, *ranking);
  Chips counted = 0;
  for (Seats left = live; left;) {
    Chips level = pot;
    each(left, [&](int seat) { level = std::min(level, claims[seat]); });
    share_out(level - counted, left == live ? winners : best_of(left, players, *ranking), players);
    each(left, [&](int seat) { left ^= Seats{claims[seat] == level} << seat; });
    counted = level;
  }

  using enum ThreeCardCategory;
  const ThreeCardCategory category =
      ThreeCardCategory(ranking->category(players[std::countr_zero(winners)].strength));
  const Chips bonus = category == kTrips           ? trips_bonus
                      : category == kStraightFlush ? straight_flush_bonus
                                                   : 0;
  for (std::size_t payer = 0; bonus && payer < players.size(); ++payer) {
    if (winners >> payer & 1) continue;
    const Chips amount = std::min(bonus * std::popcount(winners), players[payer].stack);
    players[payer].stack -= amount;
    share_out(amount, winners, players);
  }
}

}  // namespace showhand::three_card
