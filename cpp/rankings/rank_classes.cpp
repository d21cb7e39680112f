#include "rankings/rank_classes.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "rankings/poker.hpp"

namespace showhand {
namespace {

// Each multiset of five ranks once, dealt round the suits, and again as a flush if it can be.
void collect(Mask mask, int size, int lowest, std::vector<Strength>& all) {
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

}  // namespace

RankClasses::RankClasses() {
  std::vector<Strength> all;
  collect(0, 0, 0, all);
  std::sort(all.begin(), all.end(), std::greater{});
  while (!find_moves(all)) multiplier_ *= 0x9E3779B9'7F4A7C15;

  // A spare slot holds a strength that belongs elsewhere, and so matches no number.
  std::fill_n(strengths, kSlots, all[0]);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t slot = slot_of(all[i]);
    strengths[slot] = all[i];
    classes[slot] = std::uint16_t(i + 1);
    categories[slot] = std::uint8_t(category_of(all[i]));
  }
}

// Hash and displace, fullest bucket first. False if this multiplier will not do.
bool RankClasses::find_moves(std::span<const Strength> all) {
  std::vector<std::vector<std::size_t>> homes(kBuckets);
  for (const Strength strength : all) {
    const std::uint64_t hash = strength * multiplier_;
    std::vector<std::size_t>& bucket = homes[bucket_of(hash)];
    if (std::ranges::count(bucket, home_of(hash))) return false;
    bucket.push_back(home_of(hash));
  }
  std::vector<std::size_t> order(kBuckets);
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return homes[i].size(); });

  std::vector<std::uint8_t> taken(kSlots);
  for (const std::size_t bucket : order) {
    std::size_t move = 0;
    while (std::ranges::any_of(homes[bucket], [&](std::size_t at) { return taken[at ^ move]; })) {
      if (++move == kSlots) return false;
    }
    for (const std::size_t home : homes[bucket]) taken[home ^ move] = true;
    moves_[bucket] = std::uint16_t(move);
  }
  return true;
}

const RankClasses& RankClasses::get() {
  static const RankClasses table;
  return table;
}

int rank_class(Strength strength) { return RankClasses::get().class_of(strength); }

}  // namespace showhand
