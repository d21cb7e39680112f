// One policy and one judge for all the shedding games, on weights that each game learned by itself
// in tools/train_bots.cpp. A change to their features needs new weights.
//
// The policy scores a seat's moves from what that seat knows: mostly, by the plan of the cards that
// each move leaves. The judge sees every hand, and says what the round is worth to each seat.
#pragma once

#include <cmath>

#include "search/network.hpp"
#include "search/shedding_terms.hpp"

namespace showhand::search::shedding {

// Where the parts of the network start.
enum Rows {
  kPolicyHeads = 0,
  kJudgeHeads = 8,
  kScene = 24,
  kChoice = 800,
  kWorld = 2800,
  kRows = 6200
};

using Worths = std::array<float, kMostSeats>;

template <class Game>
struct World {
  Round<Game> round;
  typename Game::Hand unplayed{};  // with the cards that were never dealt

  void play(const Move& move) {
    if (!move.is_pass()) round.game->remove(unplayed, move);
    round.play(move);
  }
};

struct Option {
  Move move;
  float score = 0;
};

// Turns scores into chances. A higher `heat` evens them out.
inline void to_chances(std::span<Option> options, float heat = 1) {
  const float best = std::ranges::max(options, {}, &Option::score).score;
  float total = 0;
  for (Option& option : options) total += option.score = decay((option.score - best) / heat);
  for (Option& option : options) option.score /= total;
}

// By their chances, for a `luck` from 0 up to 1.
inline std::size_t pick(std::span<const Option> options, float luck) {
  std::size_t chosen = 0;
  while (chosen + 1 < options.size() && (luck -= options[chosen].score) >= 0) ++chosen;
  return chosen;
}

// How a plan stands against a threat.
inline void describe_plan(const Plan& plan, const Threat& threat, Features& features) {
  int losers = 0, winners = 0, bombs = 0;
  const int first = features.block(kShapes * 32);
  for (const Group group : plan.groups()) {
    const bool loses = threat.over(group);
    features.on(first + group.shape * 32 + group.height * 2 + loses);
    losers += loses, winners += !loses && group.shape < kCarriedSolo, bombs += group.shape >= kBomb;
  }
  features.two(losers, 12, winners, 6), features.two(losers - winners + 3, 14, bombs, 5);
  features.one((plan.cost + 400) / 40, 32);
}

// Hears of each sum of rows, which only training needs.
struct Unheard {
  void operator()(const Features&, const Row&) const {}
};

template <class Game>
class Policy {
 public:
  explicit Policy(const Network& network) : network_(network) {}

  // Before the first use, and whenever the options change.
  void prepare(const Round<Game>& round) { style_ = style_of(round); }

  // The moves worth a thought, with their scores. They last until the next call. It reads no hand
  // but that of the seat to act.
  template <class Hear = Unheard>
  std::span<Option> options(const World<Game>& world, Hear hear = {}) {
    const Round<Game>& round = world.round;
    options_.clear();
    round.list([&](const Move& move) { options_.push_back({move}); });
    const auto is_last = [&](const Option& one) {
      return one.move.size == round.sizes[round.seat];
    };
    if (const auto last = std::find_if(options_.rbegin(), options_.rend(), is_last);
        last != options_.rend()) {
      return {&*last, 1};
    }
    if (options_.size() == 1) return options_;

    const typename Game::Hand& hand = round.hands[round.seat];
    const Holding held = holding(round, hand);
    const Plan plan = planner_.plan(style_, held);
    if (options_.size() > kMostOptions) shortlist(round, plan, held.counts);

    int longest = 0;
    for (int other = 0; other < round.game->seats; ++other) {
      if (side(round, other) != side(round, round.seat))
        longest = std::max<int>(longest, round.sizes[other]);
    }
    const Counts unseen = holding(round, world.unplayed).counts - held.counts;
    const Threat threat(style_, unseen, longest);

    Features scene(kScene);
    describe_table(round, scene);
    scene.one(top_suits(round, world.unplayed) ^ top_suits(round, hand), 16);
    scene.one((plan.cost + 400) / 40, 32);
    for (int height = 0; height <= kWild; ++height) scene.one(plays::count_of(unseen, height), 9);
    const Row common = network_.sum(scene);
    hear(scene, common);

    for (Option& option : options_) {
      Features choice(kChoice);
      describe_choice(round, option.move, plan.cost, threat, choice);
      const Row sum = network_.sum(choice, common);
      hear(choice, sum);
      option.score = network_.output(sum, policy_head(round));
    }
    return options_;
  }

  template <class Hear = Unheard>
  Worths judge(const Round<Game>& round, Hear hear = {}) {
    const int seats = round.game->seats;
    Worths worths{};
    if (round.over()) {
      const auto payoffs = round.payoffs();
      for (int seat = 0; seat < seats; ++seat) worths[seat] = worth(round, payoffs[seat]);
      return worths;
    }
    Plan plans[kMostSeats];
    for (int seat = 0; seat < seats; ++seat)
      plans[seat] = planner_.plan(style_, holding(round, round.hands[seat]));
    Features world(kWorld);
    describe_table(round, world);
    for (int place = 0, seat = round.seat; place < seats; ++place, seat = round.after(seat)) {
      Threat rivals;
      for (int other = 0; other < seats; ++other) {
        if (side(round, other) != side(round, seat)) rivals.add(plans[other].threat);
      }
      describe_plan(plans[seat], rivals, world);
      world.one(top_suits(round, round.hands[seat]), 16);
      world.one(round.leading() ? 2 : plans[seat].threat.over(group_of(round, round.to_beat)) != 0,
                3);
    }
    const Row sum = network_.sum(world);
    hear(world, sum);
    for (int seat = 0; seat < seats; ++seat) {
      const float output = network_.output(sum, judge_head(round, seat));
      worths[seat] = output / std::sqrt(1 + output * output);
    }
    return worths;
  }

  static int policy_head(const Round<Game>& round) {
    return kPolicyHeads + 2 * role(round, round.seat) + round.leading();
  }
  static int judge_head(const Round<Game>& round, int seat) {
    return kJudgeHeads + kMostSeats * role(round, round.seat) + place_of(round, seat);
  }

 private:
  static constexpr std::size_t kMostOptions = 14;

  static int place_of(const Round<Game>& round, int seat) {
    return (seat + round.game->seats - round.seat) % round.game->seats;
  }

  // What all can see, from the seat to act.
  static void describe_table(const Round<Game>& round, Features& features) {
    const bool leads = round.leading();
    const bool is_partners = !leads && side(round, round.leader) == side(round, round.seat);
    const Group target = leads ? Group{kCarriedSolo, 0, 0} : group_of(round, round.to_beat);
    features.two(role(round, round.seat), 4, leads ? 0 : place_of(round, round.leader), 4);
    features.one(variant(round), 8);
    features.two(target.shape, kShapes, target.height, 16);
    features.two(leads ? 2 : is_partners, 3, leads ? 0 : round.sizes[round.leader], 12);
    const int first = features.block(kMostSeats * 56);
    for (int seat = 0; seat < round.game->seats; ++seat) {
      features.on(first + place_of(round, seat) * 56 + round.sizes[seat] * 2 +
                  (round.passed >> seat & 1));
    }
  }

  void describe_choice(const Round<Game>& round, const Move& move, int cost, const Threat& threat,
                       Features& features) {
    typename Game::Hand hand = round.hands[round.seat];
    const bool passes = move.is_pass();
    if (!passes) round.game->remove(hand, move);
    const Plan& rest = planner_.plan(style_, holding(round, hand));
    const Move& shown = passes ? round.to_beat : move;
    const Group group = group_of(round, shown);
    const int mode = passes ? 2 : round.leading();
    features.two(mode * kShapes + group.shape, 3 * kShapes, group.height, 16);
    features.two(mode * 7 + std::min<int>(group.shape, 6), 21, size_of(threat.over(group)), 6);
    features.two(mode, 3, passes ? 0 : (rest.cost + cost_of(group) - cost + 60) / 20, 20);
    int regains = 0;  // whether it keeps a higher play of this shape, and one that nothing beats
    for (const Group kept : rest.groups()) {
      if (kept.shape != group.shape || kept.size != group.size || kept.height <= group.height)
        continue;
      regains = std::max(regains, threat.over(kept) ? 1 : 2);
    }
    features.two(mode * 7 + std::min<int>(group.shape, 6), 21, regains, 3);
    features.one(top_suits(round, hand), 16);
    const int first = features.block(3 * 2 * 6 * 7);
    for (int seat = round.after(round.seat); seat != round.seat; seat = round.after(seat)) {
      const int which = 2 * (place_of(round, seat) - 1) + passes;
      if (round.sizes[seat] > 6) continue;
      features.on(first + (which * 6 + std::min<int>(shown.size, 6) - 1) * 7 + round.sizes[seat]);
    }
    describe_plan(rest, threat, features);
  }

  // Keeps the moves that do the plan least harm, and of those that differ only in what they carry
  // or in their wild cards, two.
  void shortlist(const Round<Game>& round, const Plan& plan, Counts hand) {
    constexpr std::int64_t kPlaces = 1 << 30;
    harms_.clear();
    for (const Option& option : options_) {
      const Move& move = option.move;
      const int harm = move.is_pass()
                           ? INT16_MIN
                           : quick_cost(style_, plan, hand - counts_in(round, move.cards)) +
                                 cost_of(group_of(round, move));
      harms_.push_back(harm * kPlaces + std::ssize(harms_));
    }
    std::ranges::sort(harms_);
    kept_.clear();
    for (const std::int64_t harm : harms_) {
      const Move& move = options_[harm & (kPlaces - 1)].move;
      const auto is_like = [&](const Option& other) {
        return other.move.kind == move.kind && other.move.strength == move.strength &&
               other.move.size == move.size;
      };
      if (std::ranges::count_if(kept_, is_like) < 2) kept_.push_back({move});
      if (kept_.size() == kMostOptions) break;
    }
    options_.swap(kept_);
  }

  const Network& network_;
  Style style_{};
  Planner planner_;
  std::vector<Option> options_, kept_;
  std::vector<std::int64_t> harms_;
};

}  // namespace showhand::search::shedding
