// Regret matching at one decision, with a hand in each lane. See simd/solver_kernel.hpp.
#pragma once

#include "simd/solver_kernel.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

// A large solution lies far from the caches, and is read in nearly the order in which it is stored.
constexpr std::size_t kAhead = 4096;

// The commonest numbers of actions are constants, so that their vectors stay in registers.
template <class Use>
SHOWHAND_INLINE void with_actions(int actions, Use use) {
  switch (actions) {
    case 2: return use.template operator()<2>();
    case 3: return use.template operator()<3>();
    case 4: return use.template operator()<4>();
    default: return use.template operator()<0>();
  }
}

// Some lanes of a decision, with N actions unless N is 0.
template <class Number, int N>
struct Hands {
  static constexpr bool kIsShort = sizeof(Number) == 2;
  static constexpr int kRoom = N ? N : kMostActions;

  const Decision<Number>& decision;
  const int hand, n = count(decision);
  F strategy[kRoom];

  // There are at least two, which the compiler must know too.
  SHOWHAND_INLINE static int count(const Decision<Number>& of) {
    return N ? N : of.actions < 2 ? 2 : of.actions;
  }

  SHOWHAND_INLINE Hands(const Decision<Number>& of, int first) : decision(of), hand(first) {}

  template <class T>
  SHOWHAND_INLINE T* at(T* array, int actions, int action) const {
    const int within = F::kLanes == kHandStep ? 0 : hand % kHandStep;
    return array + (hand - within) * actions + action * kHandStep + within;
  }
  SHOWHAND_INLINE Number* regret(int action) const { return at(decision.regrets, n, action); }
  SHOWHAND_INLINE Number* average(int action) const { return at(decision.averages, n - 1, action); }

  // In proportion to the positive regrets, or evenly if there are none.
  SHOWHAND_INLINE void play_current() {
    F total(0.0f);
    for (int a = 0; a < n; ++a) {
      prefetch(regret(a), kAhead);
      strategy[a] = max(F::load(regret(a)), F(0.0f));
      total = a ? total + strategy[a] : strategy[a];
    }
    const F unit = F(1.0f) / if_positive(total, total, F(float(n)));
    for (int a = 0; a < n; ++a) strategy[a] = if_positive(total, strategy[a] * unit, unit);
    if (decision.locked) lock();
  }

  SHOWHAND_INLINE void play_average() {
    F rest(kIsShort ? kShortOne : 1.0f);
    for (int a = 0; a < n - 1; ++a) strategy[a] = F::load(average(a)), rest = rest - strategy[a];
    strategy[n - 1] = max(rest, F(0.0f));
    // Rounding may have taken the others past 1.
    const F unit = F(1.0f) / (F(kIsShort ? kShortOne : 1.0f) + (strategy[n - 1] - rest));
    for (int a = 0; a < n; ++a) strategy[a] = strategy[a] * unit;
    if (decision.locked) lock();
  }

  // Positive in the lanes that are locked.
  SHOWHAND_INLINE F lock() {
    F total(0.0f);
    for (int a = 0; a < n; ++a) total = total + F::load(at(decision.locked, n, a));
    for (int a = 0; a < n; ++a) {
      strategy[a] = if_positive(total, F::load(at(decision.locked, n, a)), strategy[a]);
    }
    return total;
  }

  SHOWHAND_INLINE void add_to_average(F share) {
    for (int a = 0; a < n - 1; ++a) {
      prefetch(average(a), kAhead);
      const F old = F::load(average(a));
      if constexpr (kIsShort) {
        // Rounds towards the strategy, or an action that was given up would never reach 0.
        const F step = (strategy[a] * F(kShortOne) - old) * share;
        (old + step + if_positive(step, F(0.49f), F(-0.49f))).store(average(a));
      } else {
        (old + (strategy[a] - old) * share).store(average(a));
      }
    }
  }

  SHOWHAND_INLINE F expected(const F* values) const {
    F sum = strategy[0] * values[0];
    for (int a = 1; a < n; ++a) sum = sum + strategy[a] * values[a];
    return sum;
  }
};

template <class Number>
void spread(Pass pass, const Decision<Number>& given, const Discounts& discounts,
            const float* reach, float* const* after) {
  with_actions(given.actions, [&]<int N>() {
    const Decision<Number> decision = given;  // copies, which no store can be feared to change
    float* rows[Hands<Number, N>::kRoom];
    for (int a = 0; a < Hands<Number, N>::count(decision); ++a) rows[a] = after[a];
    const F share(discounts.newest);
    for (int hand = 0; hand < decision.width; hand += F::kLanes) {
      Hands<Number, N> hands(decision, hand);
      if (pass == Pass::kLearn) {
        hands.play_current(), hands.add_to_average(share);
      } else {
        hands.play_average();
      }
      const F before = F::load(reach + hand);
      for (int a = 0; a < hands.n; ++a) (before * hands.strategy[a]).store(rows[a] + hand);
    }
  });
}

// 16-bit regrets are written once the largest is known, which then takes the whole range.
void shorten(const float* regrets, F largest_in_lanes, const Decision<std::int16_t>& decision) {
  float lanes[F::kLanes], largest = 1e-30f;
  largest_in_lanes.store(lanes);
  for (const float lane : lanes) largest = lane > largest ? lane : largest;
  *decision.regret_unit = largest / kShortOne;
  const F scale(kShortOne / largest);
  std::int16_t* const to = decision.regrets;
  for (int i = 0, end = decision.actions * decision.width; i < end; i += F::kLanes) {
    (F::load(regrets + i) * scale).store(to + i);
  }
}

template <class Number, int N>
void learn(const Decision<Number> decision, const Discounts& discounts, float* const* values,
           float* scratch) {
  using These = Hands<Number, N>;
  const float* rows[These::kRoom];
  for (int a = 0; a < These::count(decision); ++a) rows[a] = values[a];
  float* const out = values[0];
  const float unit = These::kIsShort ? *decision.regret_unit : 1;
  const F positive(discounts.positive * unit), negative(discounts.negative * unit);
  F largest(0.0f);
  for (int hand = 0; hand < decision.width; hand += F::kLanes) {
    These hands(decision, hand);
    hands.play_current();
    F each[These::kRoom];
    for (int a = 0; a < hands.n; ++a) each[a] = F::load(rows[a] + hand);
    const F value = hands.expected(each);
    value.store(out + hand);
    // The trifle keeps a regret that only fades from becoming subnormal, which is slow.
    const F to_beat = value + F(1e-30f);
    for (int a = 0; a < hands.n; ++a) {
      const F old = F::load(hands.regret(a));
      const F regret = old * if_positive(old, positive, negative) + (each[a] - to_beat);
      if constexpr (These::kIsShort) {
        largest = max(largest, max(regret, F(0.0f) - regret));
        regret.store(hands.at(scratch, hands.n, a));
      } else {
        regret.store(hands.regret(a));
      }
    }
  }
  if constexpr (These::kIsShort) shorten(scratch, largest, decision);
}

template <class Number>
void choose(Pass pass, const Decision<Number>& decision, const Discounts& discounts,
            float* const* values, float* scratch) {
  with_actions(decision.actions, [&]<int N>() {
    if (pass == Pass::kLearn) return learn<Number, N>(decision, discounts, values, scratch);
    for (int hand = 0; hand < decision.width; hand += F::kLanes) {
      Hands<Number, N> hands(decision, hand);
      F each[Hands<Number, N>::kRoom], value = F::load(values[0] + hand);
      for (int a = 0; a < hands.n; ++a) value = max(value, each[a] = F::load(values[a] + hand));
      if (pass == Pass::kValue || decision.locked) {
        hands.play_average();
        value =
            if_positive(pass == Pass::kValue ? F(1.0f) : hands.lock(), hands.expected(each), value);
      }
      value.store(values[0] + hand);
    }
  });
}

void add(float* to, const float* from, float weight, int width) {
  for (int hand = 0; hand < width; hand += F::kLanes) {
    (F::load(to + hand) + F::load(from + hand) * F(weight)).store(to + hand);
  }
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
