// High poker and its relatives, in lanes. rankings/poker.hpp gives the layout of a strength.
#pragma once

#include "lanes/lanes.hpp"
#include "rankings/poker.hpp"

namespace showhand::lanes {

// The five cards that play, as the three parts of their strength.
template <class V>
struct BestFive {
  V category;  // shifted to its place in the high half
  V major, minor;

  SHOWHAND_INLINE StrengthHalves<V> packed() const {
    return {major << 13 | minor, category | major >> 3};
  }
};

template <class V>
SHOWHAND_INLINE V code(Category category) {
  return V(int(category) << 10);
}

// All that is left to know of a hand once its suits have been looked at.
template <class V>
struct RankSets {
  V ranks;             // the flush's if there is one
  V two, three, four;  // none beside a flush: seven cards leave no room for a full house too
  V flush;             // negative if there is one
  V shortfall;         // sixteen less the number of cards that `ranks` stands for
};

template <class V>
SHOWHAND_INLINE RankSets<V> rank_sets(const Suits<V>& x, const Suits<V>& shortfall) {
  const Repeats<V> held(x);
  const V flush = min(min(shortfall.c, shortfall.d), min(shortfall.h, shortfall.s));
  V ranks = if_negative(shortfall.c, x.c, held.any);
  ranks = if_negative(shortfall.d, x.d, ranks);
  ranks = if_negative(shortfall.h, x.h, ranks);
  ranks = if_negative(shortfall.s, x.s, ranks);
  const V two = if_negative(flush, V(0), held.two);
  return {ranks,     two,   held.three & two,
          held.four, flush, if_negative(flush, flush + V(12), short_of_sixteen(shortfall))};
}

struct Variant {
  int lowest_rank = kDeuce;  // which the ace plays below; negative if it never plays low
  bool flush_over_full_house = false;
  bool trips_over_straight = false;

  // Where a category stands in this variant's order. Applied twice, it gives the category again.
  constexpr Category place(Category category) const {
    using enum Category;
    if (flush_over_full_house && (category == kFlush || category == kFullHouse)) {
      return category == kFlush ? kFullHouse : kFlush;
    }
    if (trips_over_straight && (category == kTrips || category == kStraight)) {
      return category == kTrips ? kStraight : kTrips;
    }
    return category;
  }
};

// The top card of every run of five.
template <int LowestRank, class V>
SHOWHAND_INLINE V straight_tops(V ranks) {
  V below = ranks + ranks;
  if constexpr (LowestRank >= 0) below = below | ranks >> (kAce - LowestRank);
  V run = ranks & below;
  run = run & run << 2;
  return ranks & (run + run);
}

template <Variant Rules = Variant{}, class V>
SHOWHAND_INLINE BestFive<V> best_five(const RankSets<V>& hand) {
  using enum Category;
  constexpr Category kTripsPlace = Rules.place(kTrips), kStraightPlace = Rules.place(kStraight);
  constexpr Category kFlushPlace = Rules.place(kFlush), kFullHousePlace = Rules.place(kFullHouse);
  const auto& [ranks, two, three, four, flush, shortfall] = hand;

  V run = straight_tops<Rules.lowest_rank>(ranks);
  if constexpr (Rules.trips_over_straight) run = keep(is_zero(three), run);
  const auto no_straight = is_zero(run);

  const V upper = without_lowest(two);
  const auto one_pair = is_zero(upper), no_trips = is_zero(three), no_quads = is_zero(four);
  V major = select(is_zero(without_lowest(upper)), two, upper);
  major = select(no_trips, major, first_set(without_lowest(three), three));
  major = select(no_quads, major, four);

  // The kickers, or a full house's pair: drop one for each card past five, but never the last.
  V minor = and_not(select(is_zero(three ^ four) | one_pair, ranks, two), major);
  minor = first_set(minor & (minor + ones_if(greater(V(11), shortfall))), minor);
  minor = first_set(minor & (minor + ones_if(greater(V(10), shortfall))), minor);

  V category = select(one_pair, select(no_trips, min(two, V(1)) << 10, code<V>(kTripsPlace)),
                      select(no_trips, code<V>(kTwoPair), code<V>(kFullHousePlace)));
  category = select(no_quads, category, code<V>(kQuads));
  category = select(no_straight, if_negative(flush, code<V>(kFlushPlace), category),
                    if_negative(flush, code<V>(kStraightFlush), code<V>(kStraightPlace)));
  return {category, keep(no_straight, major), select(no_straight, minor, and_not(run, run >> 1))};
}

// 梭哈: the poker strength, with or without its kickers, above the best suit at the leading rank.
template <class V>
SHOWHAND_INLINE StrengthHalves<V> with_suit(BestFive<V> five, const Suits<V>& x,
                                            const Suits<V>& shortfall, V flush, bool kickers,
                                            const int (&suit_values)[kSuitCount]) {
  const V leading = highest(first_set(five.major, five.minor));
  const auto value = [&](V ranks, V suit_shortfall, int suit) {
    const V playing = if_negative(flush, if_negative(suit_shortfall, ranks, V(0)), ranks);
    return if_any(playing & leading, V(suit_values[suit]));
  };
  const V suit = max(max(value(x.c, shortfall.c, 0), value(x.d, shortfall.d, 1)),
                     max(value(x.h, shortfall.h, 2), value(x.s, shortfall.s, 3)));
  if (!kickers) five.minor = keep(is_zero(five.major), leading);
  const StrengthHalves<V> poker = five.packed();
  return {poker.low << 2 | suit, poker.high << 2 | poker.low >> 14};
}

}  // namespace showhand::lanes
