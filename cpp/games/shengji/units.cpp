#include "games/shengji/units.hpp"

#include <algorithm>
#include <tuple>

namespace showhand::shengji {
namespace {

// Four bits for each step, which count its pairs.
using Steps = std::uint64_t;
constexpr Steps kEveryStep = 0x1111'1111'1111'1111;

constexpr Steps run(int low, int length) {
  return kEveryStep >> 4 * (kStepCount - length) << 4 * low;
}
constexpr Steps occupied(Steps steps) { return (steps | steps >> 1 | steps >> 2) & kEveryStep; }
constexpr bool has(Steps steps, int low, int length) {
  return low + length <= kStepCount && !(run(low, length) & ~occupied(steps));
}

// The pairs that may be part of a tractor.
Mask linking(const Order& order, Mask pairs) {
  return order.level_tractors ? pairs : pairs & ~order.level_cards();
}

Steps steps_of(const Order& order, Mask cards) {
  Steps steps = 0;
  for (; cards; cards &= cards - 1) steps += run(order.step(lowest_card(cards)), 1);
  return steps;
}

// Takes the longest and then highest tractor out of `steps`, and calls found(low, length).
template <class Found>
void split(Steps steps, Found found) {
  for (;;) {
    Steps starts = occupied(steps);
    int length = 1;
    for (; starts & starts >> 4; ++length) starts &= starts >> 4;
    if (length == 1) return;
    const int low = (63 - std::countl_zero(starts)) / 4;
    steps -= run(low, length);
    found(low, length);
  }
}

int pairs_in(const Tractors& tractors) {
  int pairs = 0;
  for (int length = 2; length <= kStepCount; ++length) pairs += length * tractors[length];
  return pairs;
}

// The lowest pair starts one of the tractors, or is one of the `spare` that none needs.
bool pack(Steps steps, Tractors& tractors, int wanted, int spare) {
  for (; wanted && spare >= 0; --spare) {
    const int low = std::countr_zero(steps) / 4;
    for (int length = 2; has(steps, low, length); ++length) {
      if (!tractors[length]) continue;
      --tractors[length];
      if (pack(steps - run(low, length), tractors, wanted - length, spare)) return true;
      ++tractors[length];
    }
    steps -= run(low, 1);
  }
  return !wanted;
}

bool pack(Steps steps, int pairs, Tractors tractors) {
  const int wanted = pairs_in(tractors);
  return pack(steps, tractors, wanted, pairs - wanted);
}

}  // namespace

Shape shape_of(const Order& order, TwoDecks lead) {
  Shape shape{order.suit(lowest_card(lead.once)), lead.size(), size_of(lead.twice), 0, {}};
  shape.longest = shape.pairs > 0;
  split(steps_of(order, linking(order, lead.twice)), [&](int, int length) {
    ++shape.tractors[length];
    shape.longest = std::max(shape.longest, length);
  });
  return shape;
}

std::vector<Unit> units_of(const Order& order, TwoDecks cards) {
  std::vector<Unit> units;
  split(steps_of(order, linking(order, cards.twice)), [&](int low, int length) {
    Mask tractor = 0;
    Steps missing = run(low, length);
    for (Mask rest = linking(order, cards.twice); rest; rest &= rest - 1) {
      const Card card = lowest_card(rest);
      const Steps step = run(order.step(card), 1);
      if (missing & step) missing -= step, tractor |= bit_of(card);
    }
    units.push_back({length, low + length - 1, {tractor, tractor}});
    cards = cards.among(~tractor);
  });
  for (Mask rest = cards.once; rest; rest &= rest - 1) {
    const Card card = lowest_card(rest);
    const TwoDecks unit = cards.among(bit_of(card));
    units.push_back({unit.twice != 0, order.step(card), unit});
  }
  std::ranges::sort(units, std::ranges::greater(), [](const Unit& unit) {
    return std::tuple(unit.pairs, unit.top, unit.cards.once);
  });
  return units;
}

bool makes(const Order& order, Mask pairs, Tractors tractors) {
  pairs = linking(order, pairs);
  return pack(steps_of(order, pairs), size_of(pairs), tractors);
}

int highest(const Order& order, TwoDecks cards, int length, const Tractors& others) {
  if (length < 2) {
    const Steps steps = steps_of(order, length ? cards.twice : cards.once);
    return steps ? (63 - std::countl_zero(steps)) / 4 : -1;
  }
  const Mask pairs = linking(order, cards.twice);
  const Steps steps = steps_of(order, pairs);
  for (int low = kStepCount - length; low >= 0; --low) {
    if (has(steps, low, length) &&
        pack(steps - run(low, length), size_of(pairs) - length, others)) {
      return low + length - 1;
    }
  }
  return -1;
}

}  // namespace showhand::shengji
