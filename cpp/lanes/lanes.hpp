// Sets of ranks for a vector of hands, one hand in each 16-bit lane, with no branch and no table.
//
// V is an instruction set's lane type, or One for a single hand. Everything in this namespace is a
// template on V, so that no function compiled for one set can be linked into code for another.
#pragma once

#include "base/cards.hpp"

namespace showhand::lanes {

template <class V>
struct Suits {
  V c, d, h, s;
};

// The ranks held at least once, twice, three and four times: a sorting network on bits.
template <class V>
struct Repeats {
  V any, two, three, four;

  SHOWHAND_INLINE explicit Repeats(const Suits<V>& x) {
    const V cd = x.c & x.d, hs = x.h & x.s, c_or_d = x.c | x.d, h_or_s = x.h | x.s;
    const V across = c_or_d & h_or_s, within = cd | hs;
    any = c_or_d | h_or_s, two = across | within, three = across & within, four = cd & hs;
  }
};

// How many cards each suit is short of four. It is negative for a flush.
template <class V>
SHOWHAND_INLINE Suits<V> short_of_four(const Suits<V>& x) {
  return {four_less_count(x.c), four_less_count(x.d), four_less_count(x.h), four_less_count(x.s)};
}

// Four less the number of a single bit.
template <class V>
SHOWHAND_INLINE V four_less_place(V bit) {
  return four_less_count(bit + V(-1));
}

// Sixteen less the number of cards.
template <class V>
SHOWHAND_INLINE V short_of_sixteen(const Suits<V>& shortfall) {
  return (shortfall.c + shortfall.d) + (shortfall.h + shortfall.s);
}

template <class V>
SHOWHAND_INLINE V without_lowest(V ranks) {
  return ranks & (ranks + V(-1));
}

template <class V>
SHOWHAND_INLINE V lowest(V ranks) {
  return and_not(ranks, ranks + V(-1));
}

template <class V>
SHOWHAND_INLINE V highest(V ranks) {
  ranks = ranks | ranks >> 1;
  ranks = ranks | ranks >> 2;
  ranks = ranks | ranks >> 4;
  ranks = ranks | ranks >> 8;
  return ranks ^ ranks >> 1;
}

// `ranks` in the lanes where `condition` is not empty.
template <class V>
SHOWHAND_INLINE V if_any(V condition, V ranks) {
  return and_not(ranks, ones_if(is_zero(condition)));
}

template <class V>
SHOWHAND_INLINE V first_set(V preferred, V fallback) {
  return select(is_zero(preferred), fallback, preferred);
}

// The low and high halves of the 32-bit strengths.
template <class V>
struct StrengthHalves {
  V low, high;
};

}  // namespace showhand::lanes
