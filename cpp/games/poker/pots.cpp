#include "games/poker/pots.hpp"

#include <algorithm>
#include <limits>

namespace showhand::betting {
namespace {

Seats best_of(Seats seats, std::span<const Claim> claims) {
  Strength best = 1;
  Seats winners = 0;
  for (; seats; seats &= seats - 1) {
    const Strength strength = claims[std::countr_zero(seats)].strength;
    if (strength > best) best = strength, winners = 0;
    if (strength == best) winners |= seats & (0 - seats);
  }
  return winners;
}

void share_out(Betting& betting, Chips amount, Seats winners, std::span<const Claim> claims) {
  if (is_one(winners)) return betting.award(std::countr_zero(winners), amount);
  const int count = std::popcount(winners);
  for (Seats left = winners; left; left &= left - 1) {
    const int seat = std::countr_zero(left);
    int before = 0;
    for (Seats other = winners; other; other &= other - 1) {
      before += claims[std::countr_zero(other)].odd_chips < claims[seat].odd_chips;
    }
    betting.award(seat, amount / count + (before < amount % count));
  }
}

}  // namespace

void pay_pots(Betting& betting, std::span<const Claim> highs, std::span<const Claim> lows,
              std::span<const std::uint8_t> mucked) {
  const std::span chips = betting.chips();
  Chips counted = -betting.dead();
  for (Seats in = betting.live(), above; in; in = above) {
    Chips level = std::numeric_limits<Chips>::max(), total = 0;
    for (Seats s = in; s; s &= s - 1) level = std::min(level, chips[std::countr_zero(s)].paid);
    above = 0;
    for (Seats s = in; s; s &= s - 1)
      above |= chips[std::countr_zero(s)].paid > level ? s & (0 - s) : 0;
    // The last pot also takes what those who folded paid beyond it.
    for (const SeatChips& seat : chips) total += above ? std::min(seat.paid, level) : seat.paid;
    Chips amount = total - counted;
    counted = total;

    Seats rivals = in;
    for (const int seat : mucked) {
      if (!is_one(rivals)) rivals &= ~(Seats{1} << seat);
    }
    if (is_one(rivals)) {
      betting.award(std::countr_zero(rivals), amount);
      continue;
    }
    if (const Seats low = lows.empty() ? 0 : best_of(rivals, lows)) {
      share_out(betting, amount / 2, low, lows);
      amount -= amount / 2;
    }
    share_out(betting, amount, best_of(rivals, highs), highs);
  }
}

}  // namespace showhand::betting
