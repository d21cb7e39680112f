// The values of folds and showdowns, with an ending of the same board in each lane.
//
// The endings share the board's order of hands, so one sweep from the weakest serves them all, with
// no gather. With k = (win - lose) / 2, a hand's value is
//
//   k * (reach below it + reach at or below it) + lose * all reach,
//
// each without the hands that share a card with it.
#pragma once

#include "simd/solver_kernel.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// The reach of the other's hands so far: in all, and of those that hold each card.
class Tally {
 public:
  SHOWHAND_INLINE Tally(F* by_card) : by_card_(by_card) {
    for (int card = 0; card < kDeckSize; ++card) by_card[card] = F(0.0f);
  }

  SHOWHAND_INLINE void add(Holding hand, F reach) {
    all_ = all_ + reach;
    by_card_[hand.low] = by_card_[hand.low] + reach;
    by_card_[hand.high] = by_card_[hand.high] + reach;
  }

  // If the other's hand of the same two cards is among them, it is taken away twice.
  SHOWHAND_INLINE F beside(Holding hand) const {
    return all_ - by_card_[hand.low] - by_card_[hand.high];
  }

 private:
  F all_{0.0f};
  F* by_card_;
};

// Reads a ladder kReadAhead hands ahead. On some CPUs a load waits for every earlier store's
// address, and here those addresses come from the hands.
class Climber {
 public:
  SHOWHAND_INLINE explicit Climber(const Ladder& ladder)
      : hands_(ladder.hands), first_(read(0)), second_(read(1)), third_(read(2)) {}

  template <class Visit>
  SHOWHAND_INLINE void up_to(std::size_t end, Visit visit) {
    for (; at_ < end; ++at_) {
      const auto hand = __builtin_bit_cast(Holding, first_);
      first_ = second_, second_ = third_, third_ = read(at_ + kReadAhead);
      visit(hand);
    }
  }

 private:
  SHOWHAND_INLINE std::uint32_t read(std::size_t at) const {
    return __builtin_bit_cast(std::uint32_t, hands_[at]);
  }

  const Holding* hands_;
  std::size_t at_ = 0;
  std::uint32_t first_, second_, third_;
};

void sweep(const Matchup& matchup, const Endings& endings, int first, const F* reach, F* values) {
  const std::uint16_t* const twins = matchup.twins;
  const F losing = F::load(endings.losing + first);
  F by_card[kDeckSize];
  Tally tally(by_card);
  Climber own(matchup.own), other(matchup.other), again = own;
  const auto count = [&](Holding hand) { tally.add(hand, reach[hand.hand]); };
  if (first < endings.showdowns) {
    for (int rung = 0; rung < matchup.rungs; ++rung) {
      const int own_end = matchup.own.rung_ends[rung], other_end = matchup.other.rung_ends[rung];
      Climber(own).up_to(own_end, [&](Holding hand) { values[hand.hand] = tally.beside(hand); });
      other.up_to(other_end, count);
      own.up_to(own_end,
                [&](Holding hand) { values[hand.hand] = values[hand.hand] + tally.beside(hand); });
    }
    const F half_swing = F::load(endings.half_swing + first);
    again.up_to(matchup.own.live, [&](Holding hand) {
      const F twin = reach[twins[hand.hand]];
      values[hand.hand] =
          half_swing * (values[hand.hand] + twin) + losing * (tally.beside(hand) + twin);
    });
  } else {
    other.up_to(matchup.other.live, count);
    again.up_to(matchup.own.live, [&](Holding hand) {
      values[hand.hand] = losing * (tally.beside(hand) + reach[twins[hand.hand]]);
    });
  }
  again.up_to(matchup.own.size, [&](Holding hand) { values[hand.hand] = F(0.0f); });
  if (const std::uint16_t* const alike = matchup.alike) {
    for (int i = 0, end = matchup.own.size; i < end; ++i) values[i] = values[alike[i]];
  }
}

void settle(const Matchup& matchup, const Endings& endings, float* scratch) {
  constexpr int kRowsAtOnce = F::kLanes < 8 ? F::kLanes : 8;
  const auto padded = [](int size) { return (size + kHandStep - 1) / kHandStep * kHandStep; };
  const int own_width = padded(matchup.own.size), other_width = padded(matchup.other.size);
  F *const reach = reinterpret_cast<F*>(scratch), *const values = reach + other_width + 1;
  reach[other_width] = F(0.0f);
  for (int i = matchup.own.size; i < own_width; ++i) values[i] = F(0.0f);

  for (int first = 0; first < endings.count; first += F::kLanes) {
    F square[F::kLanes];
    for (int hand = 0; hand < other_width; hand += F::kLanes) {
      for (int i = 0; i < F::kLanes; ++i) square[i] = F::load(endings.reach[first + i] + hand);
      transpose(square);
      for (int i = 0; i < F::kLanes; ++i) reach[hand + i] = square[i];
    }
    sweep(matchup, endings, first, reach, values);
    for (int hand = 0; hand < own_width; hand += F::kLanes) {
      for (int i = 0; i < F::kLanes; ++i) square[i] = values[hand + i];
      transpose(square);
      for (int i = 0; i < F::kLanes; i += kRowsAtOnce) {
        float* rows[kRowsAtOnce];  // read before the stores, for the Climber's reason
        for (int k = 0; k < kRowsAtOnce; ++k) rows[k] = endings.values[first + i + k];
        for (int k = 0; k < kRowsAtOnce; ++k) square[i + k].store(rows[k] + hand);
      }
    }
  }
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
