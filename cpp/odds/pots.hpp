// What a deal adds to each player's sums.
#pragma once

#include <utility>

#include "odds/spot.hpp"

namespace showhand::odds {

// What one deal gives a player. With no low, the high hands take all.
inline Shares share_of(int player, Winners high, Winners low) {
  const auto part = [player](Winners half) { return half >> player & 1 ? 1.0 / size_of(half) : 0; };
  const double equity = low ? (part(high) + part(low)) / 2 : part(high);
  return {1, equity, double(equity == 1), double(equity > 0 && equity < 1)};
}

// Adds up weights by outcome, so that the shares are worked out once for each that occurred.
class Pots {
 public:
  explicit Pots(int players) : players_(players) {}

  SHOWHAND_INLINE void add(Winners high, Winners low, double weight) {
    if (weight == 0) return;
    // Every outcome of few players has its own slot. Otherwise a newcomer pays out the holder.
    const unsigned outcome = low << players_ | high;
    const unsigned slot = (outcome ^ outcome >> kSlotBits) % kSlots;
    if (outcomes_[slot] != outcome) [[unlikely]] {
      outcomes_[slot] ? pay(slot) : void(used_[used_count_++] = std::uint16_t(slot));
      outcomes_[slot] = outcome;
    }
    weights_[slot] += weight;
  }

  // Reads four deals before it writes: on some CPUs a load waits for every earlier store's address.
  void add(const Winners* high, const Winners* low, const double* weights, std::size_t count) {
    for (; count >= 4; count -= 4, high += 4, low += 4, weights += 4) {
      const Winners h[] = {high[0], high[1], high[2], high[3]},
                    l[] = {low[0], low[1], low[2], low[3]};
      for (int i = 0; i < 4; ++i) add(h[i], l[i], weights[i]);
    }
    for (std::size_t i = 0; i < count; ++i) add(high[i], low[i], weights[i]);
  }

  // Two players have only three outcomes, and each sum would wait for the one before. Four sets of
  // sums take turns.
  void add_heads_up(const Winners* high, const double* weights, std::size_t count) {
    double sums[4][4]{};
    std::size_t i = 0;
    for (; i + 4 <= count; i += 4) {
      const Winners h[] = {high[i], high[i + 1], high[i + 2], high[i + 3]};
      for (int turn = 0; turn < 4; ++turn) sums[turn][h[turn]] += weights[i + turn];
    }
    for (; i < count; ++i) sums[0][high[i]] += weights[i];
    for (Winners w = 1; w < 4; ++w) add(w, 0, sums[0][w] + sums[1][w] + sums[2][w] + sums[3][w]);
  }

  // The sums since the last call.
  PerPlayer take() {
    for (; used_count_ > 0; outcomes_[used_[used_count_]] = 0) pay(used_[--used_count_]);
    return std::exchange(paid_, {});
  }

 private:
  static constexpr unsigned kSlotBits = 11, kSlots = 1 << kSlotBits;

  void pay(unsigned slot) {
    const Winners high = outcomes_[slot] & ((1 << players_) - 1), low = outcomes_[slot] >> players_;
    for (int p = 0; p < players_; ++p) paid_[p].add(share_of(p, high, low), weights_[slot]);
    weights_[slot] = 0;
  }

  int players_, used_count_ = 0;
  unsigned outcomes_[kSlots]{};
  double weights_[kSlots]{};
  std::uint16_t used_[kSlots];
  PerPlayer paid_{};
};

}  // namespace showhand::odds
