// The 7,462 strengths of five cards in a perfect hash table, so that finding one takes no branch.
#pragma once

#include <span>

#include "base/cards.hpp"

namespace showhand {

class RankClasses {
 public:
  static constexpr std::size_t kSlots = 1 << 13;

  static const RankClasses& get();

  // A number is a strength if and only if its slot holds it.
  std::size_t slot_of(Strength number) const {
    const std::uint64_t hash = number * multiplier_;
    return home_of(hash) ^ moves_[bucket_of(hash)];
  }

  // As rank_class().
  int class_of(Strength number) const {
    const std::size_t slot = slot_of(number);
    return strengths[slot] == number ? classes[slot] : 0;
  }

  Strength strengths[kSlots];
  std::uint16_t classes[kSlots];
  std::uint8_t categories[kSlots];

 private:
  static constexpr std::size_t kBuckets = 1 << 11;

  static std::size_t bucket_of(std::uint64_t hash) { return hash >> 53; }
  static std::size_t home_of(std::uint64_t hash) { return std::uint32_t(hash) >> 19; }

  RankClasses();
  bool find_moves(std::span<const Strength> all);

  std::uint64_t multiplier_ = 0xDF442D22'CE4859B9;
  std::uint16_t moves_[kBuckets]{};  // what takes a bucket's strengths from home to free slots
};

}  // namespace showhand
