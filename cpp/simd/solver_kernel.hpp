// What the solver asks of a kernel. A row has a float for each of one player's hands.
//
// No sum runs across lanes, so every kernel gives the same bits.
#pragma once

#include "base/cards.hpp"

namespace showhand::simd {

inline constexpr int kHandStep = 16;  // rows are padded to a multiple of this
inline constexpr int kMostActions = 16;
inline constexpr float kShortOne = 32767;  // a probability of 1, in 16 bits

// One decision on one board. Its arrays go kHandStep hands at a time, and within those by action.
template <class Number>
struct Decision {
  int actions, width;
  Number* regrets;
  float* regret_unit;   // what 1 stands for, in 16 bits
  Number* averages;     // the average strategy, without the last action
  const float* locked;  // a strategy, all zero for a hand that is free; or null
};

struct Discounts {
  float positive, negative;  // what is kept of the regrets so far
  float newest;              // this iteration's share of the average strategy
};

enum class Pass {
  kLearn,  // the current strategies meet, and the player's regrets grow
  kValue,  // the average strategies meet
  kBest,   // the player answers the other's average strategy as well as can be
};

template <class Number>
struct Decisions {
  // At the other player's decision: shares `reach` out among the actions.
  void (*spread)(Pass pass, const Decision<Number>& decision, const Discounts& discounts,
                 const float* reach, float* const* after);
  // At the player's own: from the actions' values to the decision's, which replaces the first.
  void (*choose)(Pass pass, const Decision<Number>& decision, const Discounts& discounts,
                 float* const* values, float* scratch);
};

inline constexpr int kReadAhead = 3;  // how many hands a kernel may read past a ladder's end

struct Holding {
  std::uint16_t hand;  // its place in a row
  Card low, high;
};

// A player's hands on one board: from the weakest on a river, and those that the board blocks last.
struct Ladder {
  const Holding* hands;
  const std::uint16_t* rung_ends;  // hands on one rung of the two ladders tie
  int live, size;
};

// Up to kHandStep endings of the betting on one board, showdowns first. Each array has that many.
struct Endings {
  int count, showdowns;
  const float* const* reach;  // the other player's rows
  float* const* values;
  const float *losing, *half_swing;  // what the player gets for losing, and for a tie above that
};

struct Matchup {
  Ladder own, other;
  int rungs;
  const std::uint16_t* twins;  // by own hand: the other's with the same cards, or its row's width
  const std::uint16_t* alike;  // by own hand: the one whose values it takes; or null
};

struct SolverKernel {
  Decisions<float> floats;
  Decisions<std::int16_t> shorts;
  void (*add)(float* to, const float* from, float weight, int width);
  // `scratch` has kHandStep floats for each place of the two rows, and for one more.
  void (*settle)(const Matchup& matchup, const Endings& endings, float* scratch);
};

}  // namespace showhand::simd
