// A quick player of 升级, which ranks the search's moves and plays its worlds out. It goes by what
// its seat knows: the cards that are out, and who has shown out of which suit. A play's merit is a
// weighted sum, in points; tools/train_shengji.py finds the weights by self-play.
#pragma once

#include "envs/shengji.hpp"
#include "random/fast_random.hpp"

namespace showhand::tricks {

class ShengjiPolicy {
 public:
  using Round = Shengji::Round;
  static constexpr int kWeights = 79;
  using Weights = std::array<float, kWeights>;

  ShengjiPolicy(const shengji::Order& order, bool throws, const Weights& weights);

  TwoDecks operator()(const Round& round) const;
  float merit(const Round& round, TwoDecks cards) const;

  // Each suit's `leanings`, and `per_point`, are added to the cost of burying a card.
  TwoDecks bury(TwoDecks hand, const std::array<int, 5>& leanings = {}, int per_point = 0) const;

 private:
  class Turn;

  shengji::Order order_;
  bool throws_;
  Weights weights_;
  std::array<Mask, 5> suits_;
  std::array<std::array<Mask, shengji::kStepCount>, 5> above_{};      // by suit and step
  std::array<std::uint8_t, 64> suit_of_{}, step_of_{}, points_of_{};  // by a card's bit
};

// The points by which the first is ahead in a deal, when each has played both sides of so many.
double shengji_duel(const ShengjiPolicy::Weights& first, const ShengjiPolicy::Weights& second,
                    int deals, FastRandom& random);

}  // namespace showhand::tricks
