// Plain poker for lanes that can count bits and look up 32 entries, each in one instruction.
//
// poker_lanes.hpp tells hands apart by a chain of tests. Here the numbers of pairs and trips name
// a pattern, and the pattern's row in a table says what to keep. That is a quarter less work.
#pragma once

#include "rankings/poker_lanes.hpp"

namespace showhand::lanes::counted {

template <class V>
concept Lanes = requires(V v) { count_bits(v); };

// A pattern is one of these, or the ranks held twice or more plus four times those held thrice.
inline constexpr int kQuadsPattern = 12, kFlushPattern = 13, kWithStraight = 16;

inline constexpr struct Patterns {
  std::int16_t category[32]{};     // shifted to its place in the high half
  std::int16_t spare_group[32]{};  // -1 if the lowest of the largest groups does not play as one
  std::int16_t singles[32]{};      // all ones if the minor may hold ranks that are held once
  std::int16_t minors[32]{};       // how many ranks the minor holds

  consteval Patterns() {
    using enum Category;
    const auto set = [&](int pattern, Category made, int minor_ranks, bool has_spare = false) {
      category[pattern] = std::int16_t(int(made) << 10);
      spare_group[pattern] = has_spare ? -1 : 0;
      singles[pattern] = made == kFullHouse ? 0 : -1;
      minors[pattern] = std::int16_t(minor_ranks);
    };
    set(0, kHighCard, 5), set(1, kPair, 3), set(2, kTwoPair, 1), set(3, kTwoPair, 1, true);
    set(1 + 4, kTrips, 2), set(2 + 4, kFullHouse, 1), set(3 + 4, kFullHouse, 1);
    set(2 + 8, kFullHouse, 1, true), set(kQuadsPattern, kQuads, 1), set(kFlushPattern, kFlush, 5);
    for (int i = 0; i < kFlushPattern; ++i) set(kWithStraight + i, kStraight, 1);
    set(kWithStraight + kFlushPattern, kStraightFlush, 1);
  }
} kPatterns;

template <class V>
struct RankSets {
  V ranks;   // the flush's if there is one
  V two;     // the ranks held twice or more
  V groups;  // the ranks held most often, if more than once; none beside a flush
  V pattern;
};

template <class V>
SHOWHAND_INLINE RankSets<V> rank_sets(const Suits<V>& x) {
  const Repeats<V> held(x);
  const auto is_long = [](V suit) { return greater(count_bits(suit), V(4)); };
  V flush = keep(is_long(x.c), x.c);
  flush = select(is_long(x.d), x.d, flush);
  flush = select(is_long(x.h), x.h, flush);
  flush = select(is_long(x.s), x.s, flush);
  const auto no_flush = is_zero(flush), no_quads = is_zero(held.four);
  const V groups = select(no_quads, first_set(held.three, held.two), held.four);
  const V counts = count_bits(held.two) + (count_bits(held.three) << 2);
  return {select(no_flush, held.any, flush), held.two, keep(no_flush, groups),
          select(no_flush, select(no_quads, counts, V(kQuadsPattern)), V(kFlushPattern))};
}

template <class V>
SHOWHAND_INLINE BestFive<V> best_five(const RankSets<V>& hand) {
  const V run = straight_tops<kDeuce>(hand.ranks);
  const auto no_straight = is_zero(run);
  const V pattern = select(no_straight, hand.pattern, hand.pattern + V(kWithStraight));
  const V groups = keep(no_straight, hand.groups);
  const V major = groups & (groups + look_up(kPatterns.spare_group, pattern));

  V minor = and_not(select(no_straight, hand.ranks, run), major);
  minor = minor & (hand.two | look_up(kPatterns.singles, pattern));
  const V spare = excess(count_bits(minor), look_up(kPatterns.minors, pattern));  // at most two
  minor = minor & (minor - min(spare, V(1)));
  return {look_up(kPatterns.category, pattern), major, minor & (minor - (spare >> 1))};
}

}  // namespace showhand::lanes::counted
