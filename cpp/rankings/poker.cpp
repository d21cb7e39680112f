#include "rankings/poker.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace showhand {
namespace {

// Every five-card strength in an open-addressed table, with its place among them.
class RankClasses {
 public:
  RankClasses() {
    std::vector<Strength> all;
    collect(0, 0, 0, all);
    std::sort(all.begin(), all.end(), std::greater{});
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::size_t slot = slot_of(all[i]);
      strengths_[slot] = all[i];
      classes_[slot] = std::uint16_t(i + 1);
    }
  }

  int find(Strength strength) const { return classes_[slot_of(strength)]; }

 private:
  static constexpr int kBits = 14;

  // The slot that holds `strength`, or the empty one where it belongs.
  std::size_t slot_of(Strength strength) const {
    std::size_t slot = std::uint32_t(strength * 0x9E3779B1u) >> (32 - kBits);
    while (strengths_[slot] && strengths_[slot] != strength) slot = (slot + 1) % (1 << kBits);
    return slot;
  }

  // Each multiset of five ranks once, dealt round the suits, and again as a flush if it can be.
  static void collect(Mask mask, int size, int lowest, std::vector<Strength>& all) {
    if (size == 5) {
      Ranks ranks = 0;
      for (int suit = 0; suit < kSuitCount; ++suit) ranks |= suit_ranks(mask, suit);
      if (size_of(mask) == 5) all.push_back(poker_strength(mask));
      if (size_of(ranks) == 5) all.push_back(poker_strength(ranks));
      return;
    }
    for (int rank = lowest; rank < kRankCount; ++rank) {
      collect(mask | bit_of(make_card(rank, size % kSuitCount)), size + 1, rank, all);
    }
  }

  Strength strengths_[1 << kBits]{};
  std::uint16_t classes_[1 << kBits]{};
};

}  // namespace

int rank_class(Strength strength) {
  static const RankClasses classes;
  return classes.find(strength);
}

}  // namespace showhand
