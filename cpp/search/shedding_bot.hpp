// The bots of the shedding games.
#pragma once

#include "search/search.hpp"
#include "search/shedding_belief.hpp"

namespace showhand::search::shedding {

template <class Game>
class Bot {
 public:
  Bot(const Network& network, const Round<Game>& start, const Knowledge& knowledge, Effort effort)
      : policy_(network), belief_(start, knowledge, policy_, effort), effort_(effort) {
    policy_.prepare(start);
  }

  // For the seat to act, whose whole hand is known: its place among the plays, or -1 to pass.
  int choose(FastRandom& random) {
    const int seat = belief_.now().round.seat;
    if (!belief_.knows(seat)) throw unfit_view();
    const Move chosen = effort_.rollouts ? search(random) : guess(random);
    int place = -1, plays = 0;
    belief_.now().round.list([&](const Move& move) {
      if (!move.is_pass() && move == chosen) place = plays;
      plays += !move.is_pass();
    });
    return place;
  }

  // The mean worth of the round to a seat.
  double appraise(int seat, FastRandom& random) {
    double total = 0;
    for (int i = 0; i < effort_.rollouts; ++i) total += roll_out(belief_.sample(random))[seat];
    return total / effort_.rollouts;
  }

 private:
  static constexpr std::size_t kMostCandidates = 6;
  static constexpr float kMargin = 4;  // times the heat: a move so far below the best is not tried

  // Each seat plays on what it would know, so no move is liked for what only hindsight finds.
  Worths roll_out(World<Game> world) {
    for (int depth = effort_.depth; !world.round.over();) {
      const std::span<Option> options = policy_.options(world);
      if (options.size() > 1 && depth-- == 0) break;  // the judge has seen only such positions
      world.play(std::ranges::max(options, {}, &Option::score).move);
    }
    return policy_.judge(world.round);
  }

  Move guess(FastRandom& random) {
    const std::span<Option> options = policy_.options(belief_.now());
    to_chances(options, effort_.heat);
    return options[pick(options, float(random.below(1 << 24)) / (1 << 24))].move;
  }

  Move search(FastRandom& random) {
    const std::span<Option> options = policy_.options(belief_.now());
    std::ranges::stable_sort(options, std::ranges::greater{}, &Option::score);
    std::vector<Candidate<Move>> candidates;
    for (const auto& [move, score] : options.first(std::min(options.size(), kMostCandidates))) {
      if (score >= options[0].score - kMargin * effort_.heat)
        candidates.push_back({move, effort_.trust * score});
    }
    const int seat = belief_.now().round.seat;
    return best_move(
        candidates, effort_.rollouts, random,
        [&](FastRandom& luck) { return belief_.sample(luck); },
        [&](World<Game> world, const Move& move, FastRandom&) {
          world.play(move);
          return roll_out(world)[seat];
        });
  }

  Policy<Game> policy_;
  Belief<Game> belief_;
  Effort effort_;
};

}  // namespace showhand::search::shedding
