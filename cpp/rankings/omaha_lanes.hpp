// Omaha in lanes: the best of two hole cards and three of the board, without trying the 60 to 150
// ways to choose them.
//
// Each category is worked out as if no better one were there, since a better one overrides it.
#pragma once

#include "rankings/poker_lanes.hpp"

namespace showhand::lanes {

// Bit i tells of the five ranks from i - 1 up, where -1 is the low ace.
template <class V>
struct Windows {
  V two, three, five;  // hold at least that many

  SHOWHAND_INLINE explicit Windows(V ranks) {
    const V x = (ranks + ranks) | ranks >> kAce, last = x >> 4;
    const V either = x | x >> 1, both = x & x >> 1, next_either = either >> 2,
            next_both = both >> 2;
    const V two_of_four = both | next_both | (either & next_either);
    two = two_of_four | ((either | next_either) & last);
    three = (both & next_either) | (either & next_both) | (two_of_four & last);
    five = both & next_both & last;
  }
};

// The top cards of the straights that have two ranks from the hand and three from the board.
template <class V>
SHOWHAND_INLINE V omaha_straights(V hole, V board) {
  return (Windows<V>(hole | board).five & Windows<V>(hole).two & Windows<V>(board).three) << 3;
}

// The `count` highest ranks, for a count of at most Most.
template <int Most, class V>
SHOWHAND_INLINE V highest(V ranks, V count) {
  V rest = ranks;
  for (int i = 0; i < Most; ++i) rest = rest ^ keep(greater(count, V(i)), highest(rest));
  return ranks ^ rest;
}

template <class V>
SHOWHAND_INLINE BestFive<V> omaha(const Suits<V>& x, const Suits<V>& shortfall, const Suits<V>& y,
                                  const Suits<V>& board_shortfall) {
  using enum Category;
  const Repeats<V> hole(x), board(y);

  // Only one suit can have three on the board.
  const auto flush_in = [](V own_shortfall, V shared_shortfall) {
    return and_not(ones_if(greater(V(3), own_shortfall)), ones_if(greater(shared_shortfall, V(1))));
  };
  const V c = flush_in(shortfall.c, board_shortfall.c),
          d = flush_in(shortfall.d, board_shortfall.d);
  const V h = flush_in(shortfall.h, board_shortfall.h),
          s = flush_in(shortfall.s, board_shortfall.s);
  const auto no_flush = is_zero(c | d | h | s);
  const V own = select(no_flush, hole.any, (x.c & c) | (x.d & d) | (x.h & h) | (x.s & s));
  const V shared = select(no_flush, board.any, (y.c & c) | (y.d & d) | (y.h & h) | (y.s & s));
  const V runs = omaha_straights(own, shared);

  // The ranks that could lead each category.
  const V matched = hole.any & board.any, more_matched = without_lowest(matched);
  const V set = hole.two & board.any, board_pair_hit = hole.any & board.two;
  const V quads = (hole.two & board.two) | (hole.any & board.three);
  const V full =
      if_any(hole.two, board.three) | if_any(board.two, set) | if_any(more_matched, board_pair_hit);
  const V trips = board.three | set | board_pair_hit;
  const V two_pair = if_any(board.two, hole.two) | if_any(hole.two | matched, board.two) |
                     if_any(board.two | more_matched, matched);
  const V pair = hole.two | board.two | matched;

  V category(0), leaders(0), kickers(5);
  const auto improve = [&](auto absent, Category better, V ranks, int count) {
    category = select(absent, category, code<V>(better));
    leaders = select(absent, leaders, ranks);
    kickers = select(absent, kickers, V(count));
  };
  improve(is_zero(pair), kPair, pair, 3);
  improve(is_zero(two_pair), kTwoPair, two_pair, 1);
  improve(is_zero(trips), kTrips, trips, 2);
  improve(is_zero(runs), kStraight, V(0), 0);
  improve(no_flush, kFlush, V(0), 5);
  improve(is_zero(full), kFullHouse, full, 0);
  improve(is_zero(quads), kQuads, quads, 1);
  improve(is_zero(runs) | no_flush, kStraightFlush, V(0), 0);
  const auto is = [&](Category wanted) { return is_zero(category ^ code<V>(wanted)); };

  // The second pair of two pair or a full house must take its cards from where the first left some.
  const V first = highest(leaders);
  const auto not_from_hole_pair = is_zero(first & hole.two);
  const V for_two_pair =
      select(is_zero(first & board.two), board.two | matched, hole.two | matched);
  const V for_full = select(is_zero(first & board.three), matched, hole.two);
  const V partners =
      select(not_from_hole_pair, select(is(kTwoPair), for_two_pair, for_full), board.two);
  const V second = highest(select(is_zero(leaders), runs, and_not(partners, first)));
  const V major = first | keep(is(kTwoPair), second);

  // Kickers make the hole cards up to two; the rest come from the board.
  const V hits = major & matched;
  const V unused = ones_if(is_zero(hits)) + ones_if(is_zero(without_lowest(hits)));
  const V less_own = keep(is_zero(major & hole.two), unused);  // 0, -1 or -2
  const auto no_quads = is_zero(keep(is(kQuads), first));
  const V minor =
      highest<2>(and_not(select(no_quads, own, hole.any), major), (less_own ^ V(-1)) + V(1)) |
      highest<3>(and_not(select(no_quads, shared, board.any), major), kickers + less_own);
  return {category, major, select(is_zero(kickers), second, minor)};
}

}  // namespace showhand::lanes
