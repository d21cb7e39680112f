// Plays one seat by a chart, round after round.
#pragma once

#include <span>
#include <vector>

#include "base/tasks.hpp"
#include "games/blackjack/rules.hpp"
#include "random/shuffle.hpp"

namespace showhand::blackjack {

inline constexpr int kMostTrueCount = 20;
inline constexpr std::uint64_t kRoundsPerChunk = 1 << 18;

struct Simulation {
  Rules rules;
  Chart chart;
  int decks;
  int cut;          // a round starts from a fresh shoe once this many cards are gone
  Counts tags;      // what each card adds to the running count
  int insure_from;  // the true count
};

// Gains are for a bet of `unit`, which makes every payout whole, so the sums are exact.
constexpr int unit(const Rules& rules) { return 2 * rules.pays_denominator; }

struct Gains {
  std::int64_t rounds = 0, sum = 0, squares = 0;
};

using ByTrueCount = std::array<Gains, 2 * kMostTrueCount + 1>;

// Chunk i starts from a fresh shoe and draws on deal number seed.number + i.
ByTrueCount simulate(const Simulation& simulation, const DealId& seed, std::uint64_t rounds,
                     const Workers& workers);

// One round on cards in a given order: the gain and the number of cards used.
std::pair<int, int> play_scripted(const Simulation& simulation, std::span<const int> cards,
                                  bool insures);

}  // namespace showhand::blackjack
