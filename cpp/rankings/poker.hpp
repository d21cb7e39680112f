// High poker for one hand of up to seven cards from one deck, without a table.
//
// A strength is  category << 26 | major << 13 | minor,  where major and minor are sets of ranks:
//
//   category                     major              minor
//   high card, flush             -                  the five ranks
//   pair, two pair, trips, quads the matched ranks  the kickers
//   full house                   the trips          the pair
//   straight, straight flush     -                  the top card
//
// Sets of equal size compare as numbers just as their ranks compare from the top.
#pragma once

#include "base/cards.hpp"
#include "base/enums.hpp"

namespace showhand {

// A royal flush is stored as a straight flush.
SHOWHAND_ENUM_CLASS(Category, kHighCard, kPair, kTwoPair, kTrips, kStraight, kFlush, kFullHouse,
                    kQuads, kStraightFlush, kRoyalFlush, kFiveOfAKind);

constexpr Strength pack(Category category, Ranks major, Ranks minor) {
  return Strength(category) << 26 | major << 13 | minor;
}
constexpr Ranks major_of(Strength strength) { return strength >> 13 & kAllRanks; }
constexpr Ranks minor_of(Strength strength) { return strength & kAllRanks; }

constexpr Category category_of(Strength strength) {
  if (strength == pack(Category::kStraightFlush, 0, 1 << kAce)) return Category::kRoyalFlush;
  return Category(strength >> 26);
}

// The top card of every run of five; the ace also plays below the deuce.
constexpr Ranks straight_tops(Ranks ranks) {
  Ranks run = ranks & (ranks << 1 | ranks >> kAce);
  run &= run << 2;
  return ranks & run << 1;
}

// Drops the `count` lowest ranks, for a count of at most two, without a branch.
constexpr Ranks drop_spare(Ranks ranks, int count) {
  ranks &= ranks - (count > 0);
  return ranks & (ranks - (count > 1));
}

// `sizes` is suit_sizes(mask), which the caller has from checking the number of cards. The
// branches go to rare hands; the common ones (high card, pair, two pair) share a straight line.
SHOWHAND_INLINE constexpr Strength poker_strength(Mask mask, Mask sizes) {
  using enum Category;
  if (const Mask five_up = (sizes + 3 * kEverySuit) & 8 * kEverySuit) [[unlikely]] {
    const int shift = std::countr_zero(five_up) - 3;  // seven cards leave no room for a full house
    const Ranks flush = Ranks(mask >> shift) & kAllRanks;
    if (const Ranks tops = straight_tops(flush))
      return pack(kStraightFlush, 0, tops & ~(tops >> 1));
    return pack(kFlush, 0, drop_spare(flush, int(sizes >> shift & 7) - 5));
  }
  const Ranks both = Ranks(mask & mask >> 32), either = Ranks(mask | mask >> 32);
  const Ranks any = (either | either >> 16) & kAllRanks;
  const Ranks across = either & either >> 16, within = (both | both >> 16) & kAllRanks;
  const Ranks two = across | within, three = across & within;
  const Ranks tops = straight_tops(any);
  const int spare = total_size(sizes) - 5;
  if (three | tops) [[unlikely]] {
    if (tops) return pack(kStraight, 0, tops & ~(tops >> 1));
    if (const Ranks four = both & both >> 16) return pack(kQuads, four, std::bit_floor(any ^ four));
    const Ranks trips = std::bit_floor(three);
    if (two != trips) return pack(kFullHouse, trips, std::bit_floor(two ^ trips));
    return pack(kTrips, trips, drop_spare(any ^ trips, spare));
  }
  const Ranks upper = drop_lowest(two);
  if (drop_lowest(upper)) [[unlikely]] {
    return pack(kTwoPair, upper, std::bit_floor(any ^ upper));
  }
  return pack(Category((two != 0) + (upper != 0)), two, drop_spare(any ^ two, spare));
}

constexpr Strength poker_strength(Mask mask) { return poker_strength(mask, suit_sizes(mask)); }

// The value of the category, up to `best`, if the sets of ranks have sizes that fit it; or -1.
constexpr int poker_category(Strength strength, Category best = Category::kStraightFlush) {
  constexpr int kMajors[] = {0, 1, 2, 1, 0, 0, 1, 1, 0, -1, 1};
  constexpr int kMostMinors[] = {5, 3, 1, 2, 1, 5, 1, 1, 1, 0, 0};
  const Strength stored = strength >> 26;
  if (stored > Strength(best) || strength == 0) return -1;
  const Mask sizes = suit_sizes(major_of(strength) << 16 | minor_of(strength));
  const bool fits = int(sizes >> 16) == kMajors[stored] && int(sizes & 15) <= kMostMinors[stored];
  return fits ? int(category_of(strength)) : -1;
}

// 1 (a royal flush) to 7462, or 0 if no five cards have this strength.
int rank_class(Strength strength);

}  // namespace showhand
