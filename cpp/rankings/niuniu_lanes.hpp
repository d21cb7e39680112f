// 牛牛, in lanes. Its sets of ranks have the ace at bit 0. rankings/niuniu.hpp gives the layout.
#pragma once

#include "rankings/low_lanes.hpp"
#include "rankings/mask_rule.hpp"
#include "rankings/niuniu.hpp"

namespace showhand::lanes {

template <class V>
SHOWHAND_INLINE V fifteen_less(V small) {
  return small ^ V(15);
}

// How far each of five cards is short of ten points. Three cards make a multiple of ten just when
// their gaps do.
template <class V>
struct Gaps {
  V of[5];

  // The different ranks come first, and repeated ones fill the places that are left.
  SHOWHAND_INLINE explicit Gaps(const Repeats<V>& held) {
    const V past_one = without_lowest(held.any), past_two = without_lowest(past_one);
    const V past_three = without_lowest(past_two);
    of[0] = gap(lowest(held.any));
    of[1] = gap(lowest(past_one));
    of[2] = gap(lowest(first_set(past_two, held.three)));
    of[3] = gap(lowest(first_set(past_three, first_set(without_lowest(held.two), held.three))));
    of[4] = gap(without_lowest(past_three) | lowest(held.two));
  }

  SHOWHAND_INLINE static V gap(V rank) { return max(four_less_place(rank) + V(5), V(0)); }

  SHOWHAND_INLINE V total() const { return (of[0] + of[1]) + (of[2] + of[3]) + of[4]; }

  // 1 to 10, or 0 unless two cards end in the same digit as all five, which leaves a ten.
  SHOWHAND_INLINE V points() const {
    V digit = total();
    for (int tens = 40; tens >= 10; tens /= 2) {
      digit = digit + keep(greater(digit, V(tens - 1)), V(-tens));
    }
    const auto partner = [&](V one) {
      const V rest = digit + V(-15) + fifteen_less(one);
      return rest + keep(greater(V(0), rest), V(10));
    };
    const auto& [a, b, c, d, e] = of;
    const V for_a = partner(a), for_b = partner(b), for_c = partner(c), for_d = partner(d);
    const auto found = is_zero(for_a ^ b) | is_zero(for_a ^ c) | is_zero(for_a ^ d) |
                       is_zero(for_a ^ e) | is_zero(for_b ^ c) | is_zero(for_b ^ d) |
                       is_zero(for_b ^ e) | is_zero(for_c ^ d) | is_zero(for_c ^ e) |
                       is_zero(for_d ^ e);
    return keep(found, fifteen_less(digit) + V(-5));
  }
};

template <class V>
SHOWHAND_INLINE V niuniu(const MaskRule& rule, const Suits<V>& ace_high) {
  using enum NiuniuCategory;
  constexpr int kUpToFour = 0xF, kUpToNine = 0x1FF, kTen = 0x200;
  const Suits<V> x{ace_low(ace_high.c), ace_low(ace_high.d), ace_low(ace_high.h),
                   ace_low(ace_high.s)};
  const Repeats<V> held(x);
  const Gaps<V> gaps(held);

  const auto special = [&](NiuniuCategory category) {
    return V(rule.categories >> int(category) & 1 ? int(category) : 0);
  };
  const V faces = select(is_zero(held.any & V(kTen)), special(kFiveFlowers), special(kFourFlowers));
  const V flowers = keep(is_zero((held.any & V(kUpToNine)) | (held.two & V(kTen))), faces);
  const V small = keep(is_zero(and_not(held.any, V(kUpToFour))),
                       keep(greater(gaps.total(), V(39)), special(kFiveSmall)));
  const V category =
      max(max(gaps.points(), flowers), max(if_any(held.four, special(kBomb)), small));

  const V leading = select(is_zero(category ^ V(int(kBomb))), held.four, highest(held.any));
  const auto value = [&](V ranks, int suit) {
    return if_any(ranks & leading, V(rule.suit_values[suit]));
  };
  const V suit = max(max(value(x.c, 0), value(x.d, 1)), max(value(x.h, 2), value(x.s, 3)));
  const V rank = fifteen_less(four_less_place(leading) + V(11));
  return category << kNiuniuCategoryShift | rank << 2 | suit;
}

}  // namespace showhand::lanes
