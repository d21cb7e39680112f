// Razz, eight or better and badugi, in lanes. Their sets of ranks have the ace at bit 0.
#pragma once

#include "rankings/poker_lanes.hpp"

namespace showhand::lanes {

template <class V>
SHOWHAND_INLINE V ace_low(V ranks) {
  return ((ranks + ranks) | ranks >> kAce) & V(kAllRanks);
}

template <int Count, class V>
SHOWHAND_INLINE V without_lowest(V ranks) {
  for (int i = 0; i < Count; ++i) ranks = without_lowest(ranks);
  return ranks;
}

template <int Count, class V>
SHOWHAND_INLINE V lowest(V ranks) {
  return ranks ^ without_lowest<Count>(ranks);
}

// Five cards are taken in layers: different ranks first, then the lowest second cards, and so on.
template <class V>
SHOWHAND_INLINE BestFive<V> lowest_five(const Suits<V>& x) {
  using enum Category;
  const Repeats<V> held(x);
  const V any = ace_low(held.any), two = ace_low(held.two);
  const V past_two = without_lowest<2>(any), past_three = without_lowest(past_two);
  const V past_four = without_lowest(past_three), other_pairs = without_lowest(two);

  const V second_pair = keep(is_zero(past_three), lowest(other_pairs));
  const V pairs = keep(is_zero(past_four), lowest(two)) | second_pair;
  const V trips =
      keep(is_zero(past_two) | is_zero(past_three | other_pairs), lowest(ace_low(held.three)));
  const V quads = keep(is_zero(past_two | other_pairs), ace_low(held.four));

  const auto one_pair = is_zero(second_pair), no_trips = is_zero(trips);
  const V category = select(one_pair, select(no_trips, min(pairs, V(1)) << 10, code<V>(kTrips)),
                            select(no_trips, code<V>(kTwoPair), code<V>(kFullHouse)));
  const V major = first_set(trips, pairs);
  return {select(is_zero(quads), category, code<V>(kQuads)), major,
          any ^ without_lowest(past_four) ^ major};
}

template <class V>
SHOWHAND_INLINE V low_ranks(const Suits<V>& x) {
  return ace_low((x.c | x.d) | (x.h | x.s)) & V(0xFF);
}

template <class V>
SHOWHAND_INLINE V eight_or_better(V low) {
  return if_any(without_lowest<4>(low), lowest<5>(low) ^ V(0xFF));
}

// Ranks that only the hand has can fill two places, those that only the board has three, and
// shared ones any. The sets that fit form a matroid, so taking the lowest first is best.
template <class V>
SHOWHAND_INLINE V eight_or_better(V hole, V board) {
  return eight_or_better(lowest<2>(and_not(hole, board)) | lowest<3>(and_not(board, hole)) |
                         (hole & board));
}

// Takes the four cards out of their masks and tries all fifteen subsets.
template <class V>
SHOWHAND_INLINE V badugi(Suits<V> x) {
  V rank[4], suit[4];
  for (int i = 0; i < 4; ++i) {
    const auto past_c = is_zero(x.c), past_d = is_zero(x.c | x.d);
    const auto past_h = is_zero(x.c | x.d | x.h);
    const V card = lowest(select(past_h, x.s, select(past_d, x.h, select(past_c, x.d, x.c))));
    const V from_d = keep(past_c, card), from_h = keep(past_d, card), from_s = keep(past_h, card);
    x = {and_not(x.c, card), and_not(x.d, from_d ^ from_h), and_not(x.h, from_h ^ from_s),
         and_not(x.s, from_s)};
    suit[i] = ones_if(past_c) + ones_if(past_d) + ones_if(past_h);
    rank[i] = ace_low(card);
  }
  const auto clash = [&](int i, int j) {
    return ones_if(is_zero(rank[i] ^ rank[j]) | is_zero(suit[i] ^ suit[j]) | is_zero(rank[j]));
  };
  const V ab = clash(0, 1), ac = clash(0, 2), ad = clash(0, 3);
  const V bc = clash(1, 2), bd = clash(1, 3), cd = clash(2, 3);
  const auto& [a, b, c, d] = rank;
  V best = lowest(a | b | c | d) ^ V(kAllRanks);
  const auto consider = [&](int cards, V ranks, V clashes) {
    best = max(best, and_not(ranks ^ V((cards - 1) << 13 | kAllRanks), clashes));
  };
  consider(2, a | b, ab), consider(2, a | c, ac), consider(2, a | d, ad);
  consider(2, b | c, bc), consider(2, b | d, bd), consider(2, c | d, cd);
  consider(3, a | b | c, ab | ac | bc), consider(3, a | b | d, ab | ad | bd);
  consider(3, a | c | d, ac | ad | cd), consider(3, b | c | d, bc | bd | cd);
  consider(4, a | b | c | d, ab | ac | bc | ad | bd | cd);
  return best;
}

}  // namespace showhand::lanes
