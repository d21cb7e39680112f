// The one search, for any game with hidden cards. It deals worlds that the seat cannot tell from
// the real one, tries each candidate move in the same worlds, and keeps the best on average.
//
// A game brings, for some copyable World such as its native round:
//
//   World sample(FastRandom&);                           deals the hidden cards anew
//   double evaluate(World, const Move&, FastRandom&);    the move's worth to the seat there
//
// `evaluate` makes the move and then solves the world, or uses play_out() with a policy.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "random/fast_random.hpp"

namespace showhand::search {

template <class Move>
struct Candidate {
  Move move;
  double prior = 0;  // added to its mean worth, so it settles what the worlds leave close
  double total = 0;  // of its worths so far
};

// Plays to the end. `policy(round)` gives the move of the seat to act, which is negative once the
// round is over.
template <class Rules, class Round, class Policy>
void play_out(const Rules& rules, Round& round, Policy&& policy) {
  while (rules.to_act(round) >= 0) rules.play(round, policy(round));
}

// Sequential halving (Karnin, Koren and Somekh, 2013): each stage gets an equal share of about
// `budget` evaluations, and drops the worse half. Of equals, the earlier candidate stays. There
// must be a candidate; with just one, or no budget, nothing is dealt.
template <class Move, class Sample, class Evaluate>
Move best_move(std::vector<Candidate<Move>> candidates, int budget, FastRandom& random,
               Sample&& sample, Evaluate&& evaluate) {
  const int stages = int(std::bit_width(candidates.size() - 1));
  int worlds = 0;
  while (candidates.size() > 1) {
    const int share = std::max(budget / stages / int(candidates.size()), int(budget > 0));
    for (const int end = worlds + share; worlds < end; ++worlds) {
      const auto world = sample(random);
      // The candidates share their luck too, so that only the moves tell them apart.
      const FastRandom luck = random;
      for (Candidate<Move>& candidate : candidates) {
        random = luck;
        candidate.total += evaluate(world, candidate.move, random);
      }
    }
    std::ranges::stable_sort(candidates, std::ranges::greater{}, [&](const Candidate<Move>& one) {
      return one.total / std::max(worlds, 1) + one.prior;
    });
    candidates.erase(candidates.begin() + (candidates.size() + 1) / 2, candidates.end());
  }
  return candidates[0].move;
}

}  // namespace showhand::search
