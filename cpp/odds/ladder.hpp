// Two-card holdings in the order of their strengths, on one full board after another.
#pragma once

#include <utility>

#include "base/combinations.hpp"
#include "simd/kernel.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {

// A Holding has a mask of `cards`.
template <class Holding>
class Ladder {
 public:
  Ladder(const Ranking& ranking, const std::vector<Holding>& holdings)
      : ranking_(ranking), holdings_(holdings) {}

  // Calls visit(the places of holdings that tie), weakest first, for all that the board leaves.
  template <class Visit>
  void climb(Mask board, Visit visit) {
    std::size_t begin = 0;
    for (const Level& level : sort(score(board))) {
      const std::span<const std::uint16_t> tied(order_ + begin, order_ + ends_[level.slot]);
      visit(tied);
      begin += tied.size();
      ends_[level.slot] = 0, keys_[level.slot] = 0;
    }
  }

 private:
  static constexpr int kSlotBits = 11;
  static constexpr std::size_t kCapacity = kPairCount + simd::kRowStep;

  struct Level {
    Strength strength;
    std::uint16_t slot;
  };

  // Scores the holdings that the board does not block.
  std::size_t score(Mask board) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < holdings_.size(); ++i) {
      live_[count] = std::uint16_t(i), masks_[count] = holdings_[i].cards | board;
      count += !(holdings_[i].cards & board);
    }
    if (count) score_dealt(ranking_, masks_, nullptr, count, strengths_);
    return count;
  }

  // A board leaves few distinct strengths: finds them by hashing, sorts those, and then counts the
  // holdings into place.
  std::span<const Level> sort(std::size_t count) {
    std::size_t levels = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Strength strength = strengths_[i];
      unsigned slot = std::uint32_t(strength * 0x9E3779B1u) >> (32 - kSlotBits);
      // Taken by another strength? One test, as whether a slot is empty cannot be predicted.
      while (std::min(keys_[slot], keys_[slot] ^ strength) != 0) {
        slot = (slot + 1) % (1 << kSlotBits);
      }
      levels_[levels] = {strength, slots_[i] = std::uint16_t(slot)};
      levels += keys_[slot] == 0;
      keys_[slot] = strength, ++ends_[slot];
    }
    const std::span found(levels_, levels);
    std::ranges::sort(found, {}, &Level::strength);
    std::uint16_t begin = 0;
    for (const Level& level : found) begin += std::exchange(ends_[level.slot], begin);
    for (std::size_t i = 0; i < count; ++i) order_[ends_[slots_[i]]++] = live_[i];
    return found;
  }

  const Ranking& ranking_;
  const std::vector<Holding>& holdings_;
  Mask masks_[kCapacity];
  Strength strengths_[kCapacity], keys_[1 << kSlotBits]{};
  std::uint16_t live_[kCapacity], slots_[kCapacity], order_[kCapacity], ends_[1 << kSlotBits]{};
  Level levels_[kCapacity];
};

}  // namespace showhand::odds
