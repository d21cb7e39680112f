// Deals the cards that a seat has not seen, leaning to the deals that explain the others' play.
#pragma once

#include "base/errors.hpp"
#include "random/fast_random.hpp"
#include "search/shedding_policy.hpp"

namespace showhand::search::shedding {

// The fields of `Effort` in games/_shared/shedding_search.py.
struct Effort {
  int rollouts, depth, tries, memory;
  float trust, heat;
};

// All that a bot is told.
struct Knowledge {
  struct Turn {
    Move move;  // but for its `cards`
    std::vector<Card> cards;
  };

  std::vector<Turn> turns;
  std::vector<std::vector<Card>> known;  // in each hand
  std::vector<Card> hidden;              // the rest of the deck, dealt or not
};

inline ShowhandError unfit_view() {
  return ShowhandError("the view's moves and cards do not fit together");
}

template <class Game>
class Belief {
 public:
  // `start` is the round before its first play, without cards, and with each hand's size then.
  Belief(const Round<Game>& start, const Knowledge& knowledge, Policy<Game>& policy, Effort effort)
      : game_(*start.game),
        knowledge_(knowledge),
        policy_(policy),
        effort_(effort),
        hidden_(knowledge.hidden),
        now_{start} {
    add(now_.unplayed, hidden_);
    for (const auto& known : knowledge.known) add(now_.unplayed, known);
    for (const auto& turn : knowledge.turns) add(now_.unplayed, turn.cards);
    for (const auto& [given, cards] : knowledge.turns) {
      Round<Game>& round = now_.round;
      if (round.over() || given.size > round.sizes[round.seat] ||
          (given.is_pass() && round.leading()))
        throw unfit_view();
      Move move = given;
      add(round.hands[round.seat] = {}, cards);
      move.cards = as_move(round.hands[round.seat]);
      past_.push_back({now_, move});
      now_.play(move);
    }
    std::size_t unknown = 0;
    for (int seat = 0; seat < game_.seats; ++seat) {
      const std::vector<Card>& known = knowledge.known.at(seat);
      if (now_.round.sizes[seat] < known.size()) throw unfit_view();
      add(now_.round.hands[seat] = {}, known), unknown += now_.round.sizes[seat] - known.size();
    }
    if (now_.round.over() || unknown > hidden_.size()) throw unfit_view();
  }

  // With only the known cards in the hands.
  const World<Game>& now() const { return now_; }
  bool knows(int seat) const { return knowledge_.known[seat].size() == now_.round.sizes[seat]; }

  // The likeliest of `tries` deals, where each must be likelier to displace an earlier one. That
  // picks nearly in proportion to the chance of the last `memory` turns, and most deals are given
  // up after a turn or two.
  World<Game> sample(FastRandom& random) {
    World<Game> best = deal(random);
    double record = effort_.tries > 1 ? 2 * chance(best, 0) : 0;
    for (int i = 1; i < effort_.tries && record * (i + 0.5) < 1; ++i) {
      const World<Game> world = deal(random);
      const double found = chance(world, record * (i + 0.5)) / (i + 0.5);
      if (found > record) record = found, best = world;
    }
    return best;
  }

 private:
  // Others do not play as the policy does, so no move rules a deal out.
  static constexpr float kLeastChance = 0.04f;

  struct Past {
    World<Game> before;
    Move move;
  };

  static std::uint64_t as_move(std::uint64_t hand) { return hand; }
  static std::uint64_t as_move(const Guandan::Hand& hand) { return hand.counts; }

  void add(typename Game::Hand& hand, std::span<const Card> cards) const {
    for (const Card card : cards) game_.add(hand, card);
  }

  World<Game> as_dealt() const {
    World<Game> world = now_;
    std::span<const Card> left = hidden_;
    for (int seat = 0; seat < game_.seats; ++seat) {
      const std::size_t count = now_.round.sizes[seat] - knowledge_.known[seat].size();
      add(world.round.hands[seat], left.first(count)), left = left.subspan(count);
    }
    return world;
  }

  World<Game> deal(FastRandom& random) {
    const std::size_t count = hidden_.size();
    for (std::size_t i = 1; i < count; ++i) std::swap(hidden_[i], hidden_[random.below(i + 1)]);
    // Where a pass proves that the seat had nothing, few deals fit, so one is mended by swaps.
    int faults = game_.must_beat && count ? false_passes() : 0;
    for (int swaps = 0; faults && swaps < 200; ++swaps) {
      Card &one = hidden_[random.below(count)], &other = hidden_[random.below(count)];
      std::swap(one, other);
      const int after = false_passes();
      after > faults ? std::swap(one, other) : void(faults = after);
    }
    return as_dealt();
  }

  // Calls visit(before, move) for the others' turns, the latest first, while it returns true.
  template <class Visit>
  void look_back(const World<Game>& world, Visit visit) {
    auto hands = world.round.hands;
    for (std::size_t i = past_.size(); i--;) {
      auto& [before, move] = past_[i];
      const int seat = before.round.seat;
      if (seat == now_.round.seat) continue;
      add(hands[seat], knowledge_.turns[i].cards);
      before.round.hands[seat] = hands[seat];
      if (!visit(before, move)) return;
    }
  }

  // How many plays the others would have had when they passed.
  int false_passes() {
    int count = 0;
    look_back(as_dealt(), [&](const World<Game>& before, const Move& move) {
      if (move.is_pass()) before.round.list([&](const Move& other) { count += !other.is_pass(); });
      return true;
    });
    return count;
  }

  // It stops at anything below `needed`.
  double chance(const World<Game>& world, double needed) {
    int memory = effort_.memory;
    double product = 1;
    look_back(world, [&](const World<Game>& before, const Move& move) {
      const std::span<Option> options = policy_.options(before);
      to_chances(options, effort_.heat);
      float found = 0;
      for (const auto& [other, share] : options) {
        if (other.cards == move.cards && other.kind == move.kind) found += share;
      }
      product *= kLeastChance + (1 - kLeastChance) * found;
      return product > needed && --memory > 0;
    });
    return product;
  }

  const Game& game_;
  const Knowledge& knowledge_;
  Policy<Game>& policy_;
  Effort effort_;
  std::vector<Card> hidden_;
  World<Game> now_;
  std::vector<Past> past_;
};

}  // namespace showhand::search::shedding
