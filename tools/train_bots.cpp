// Learns a shedding game's weights from nothing, by self-play. tools/train_bots.sh runs it.
//
//   train_bots GAME ROUNDS FILE
//
// It is an actor-critic: the judge, which sees every hand, learns what rounds come to, and the
// policy leans to the moves after which the judge thinks better of its seat.
#include <cstdio>
#include <fstream>
#include <random>
#include <string>
#include <utility>

#include "search/shedding_policy.hpp"

using namespace showhand;
using namespace showhand::search;
using namespace showhand::search::shedding;

namespace {

constexpr float kRate = 3e-3f, kLambda = 0.8f, kFirstPull = 0.12f, kLastPull = 0.02f;
constexpr int kBatch = 1024;  // decisions

std::mt19937_64 twister(1);
int below(int bound) { return int(twister() % bound); }
float uniform() { return float(twister() >> 40) / (1 << 24); }
bool one_in(int count) { return below(count) == 0; }

// Adam, on just the rows that a batch has touched.
struct Learner {
  Network network{std::vector<Row>(kRows)};
  std::vector<Row> slope{kRows}, mean{kRows}, square{kRows};
  std::vector<int> steps = std::vector<int>(kRows), touched = steps;

  Learner() {
    for (Row& row : network.rows) {
      for (float& weight : row) weight = (uniform() - 0.5f) * 0.1f;
    }
  }

  void add(int row, const Row& __restrict change) {
    touched[row] = true;
    float* const total = slope[row].data();
    for (int i = 0; i < kHidden; ++i) total[i] += change[i];
  }

  // For an output that should rise by `push`, adds to `back` how its sum should change.
  void through(const Row& sum, int head, float push, Row& __restrict back) {
    const float* const weights = network.rows[head].data();
    Row change;
    for (int i = 0; i < kHidden; ++i) {
      const float passed = sum[i] > 0 ? push : 0;
      change[i] = passed * sum[i], back[i] += passed * weights[i];
    }
    add(head, change);
  }

  void step(float rate) {
    for (int row = 0; row < kRows; ++row) {
      if (!std::exchange(touched[row], false)) continue;
      const float fresh = std::max(1.0f / float(++steps[row]), 0.005f);
      for (int i = 0; i < kHidden; ++i) {
        const float change = std::exchange(slope[row][i], 0.0f);
        mean[row][i] += 0.2f * (change - mean[row][i]);
        square[row][i] += fresh * (change * change - square[row][i]);
        // The constant keeps a rare row from leaping at each sight.
        network.rows[row][i] += rate * mean[row][i] / std::sqrt(square[row][i] + 0.01f);
      }
    }
  }

  void save(const char* path) const {
    std::ofstream file(path, std::ios::binary);
    for (int row = 0; row < kRows; ++row) {
      float most = 0;
      for (const float weight : network.rows[row]) most = std::max(most, std::abs(weight));
      const int scale =
          steps[row] ? std::min(int(most / 127 / Network::kScaleUnit) + 1, 0xFFFF) : 0;
      file.put(char(scale)).put(char(scale >> 8));
      for (int i = 0; scale && i < kHidden; ++i) {
        const long weight = std::lround(network.rows[row][i] / Network::kScaleUnit / float(scale));
        file.put(char(std::clamp(weight, -127L, 127L)));
      }
    }
  }
};

template <class Game>
World<Game> deal(const Game& game, std::vector<Card> deck, int size, int extra = 0) {
  World<Game> world{{.game = &game}};
  for (int i = 0; i < std::ssize(deck); ++i) std::swap(deck[i], deck[below(i + 1)]);
  for (const Card card : deck) game.add(world.unplayed, card);
  for (int i = 0; i < size * game.seats + extra; ++i) {
    world.round.give(i < size * game.seats ? i / size : 0, deck[i]);
  }
  return world;
}

std::vector<Card> pack(int count, int copies = 1) {
  std::vector<Card> cards;
  for (int i = 0; i < count * copies; ++i) cards.push_back(Card(i % count));
  return cards;
}

// Each picks house rules, mostly the usual ones, and deals a round for seat 0 to lead.

World<Doudizhu> start(Doudizhu& game) {
  game.any_kickers = one_in(8);
  World<Doudizhu> world = deal(game, pack(kCardIds), 17, 3);
  for (int wild = one_in(10) ? 1 + one_in(3) : 0; wild; --wild) {
    world.round.tally.wild |= std::uint16_t(1 << below(kRankCount));
  }
  return world;
}

World<Guandan> start(Guandan& game) {
  game.rules.level = below(kRankCount);
  return deal(game, pack(kCardIds, 2), plays::guandan::kHandSize);
}

World<BigTwo> start(BigTwo& game) {
  const bool taiwan = game.taiwan_penalty = one_in(6);
  using plays::big_two::Straights;
  game.rules = {{1, 0, 2, 3}, taiwan ? Straights::kTaiwan : Straights::kDeucesHigh,
                true,         !taiwan,
                false,        taiwan,
                taiwan};
  game.seats = one_in(6) ? 2 + below(2) : 4, game.pass_locks = one_in(taiwan ? 2 : 10);
  return deal(game, pack(kDeckSize), BigTwo::kHandSize);
}

World<Paodekuai> start(Paodekuai& game) {
  game.seats = 3 - one_in(4), game.hand_size = 16 - one_in(5);
  game.must_beat = !one_in(5), game.liability = one_in(6);
  game.rules = {one_in(6), one_in(6), one_in(6)};
  std::vector<Card> deck = pack(kDeckSize - (game.hand_size == 16 ? 1 : 3));  // without aces
  if (game.hand_size < 16) std::erase(deck, make_card(kAce - 1, 0));
  deck.erase(deck.begin(), deck.begin() + 3);  // deuces
  return deal(game, deck, game.hand_size);
}

template <class Game>
void train(long rounds, const char* path) {
  struct Sum {
    Features features;
    Row row;
  };
  struct Decision {
    Round<Game> round;
    Worths judged;
    std::size_t first_sum, first_option, count, chosen;  // the scene, each option, and the world
  };
  Learner learner;
  Policy<Game> policy(learner.network);
  std::vector<Sum> sums;
  std::vector<Option> chances;
  std::vector<Decision> decisions;
  const auto hear = [&](const Features& features, const Row& row) {
    sums.push_back({features, row});
  };
  const auto spread = [&](const Sum& sum, const Row& back) {
    for (const int row : sum.features.rows()) learner.add(row, back);
  };
  Game game;
  float variance = 0.1f;
  for (long done = 0, waiting = 0; done < rounds; ++done) {
    const float left = 1 - float(done) / float(rounds);
    World<Game> world = start(game);
    policy.prepare(world.round);
    sums.clear(), chances.clear(), decisions.clear();
    while (!world.round.over()) {
      const std::size_t first_sum = sums.size();
      const std::span<Option> options = policy.options(world, hear);
      std::size_t chosen = 0;
      if (sums.size() > first_sum) {
        to_chances(options);
        chosen = pick(options, uniform());
        decisions.push_back({world.round, policy.judge(world.round, hear), first_sum,
                             chances.size(), options.size(), chosen});
        chances.insert(chances.end(), options.begin(), options.end());
      }
      world.play(options[chosen].move);
    }

    Worths later = policy.judge(world.round);
    for (auto at = decisions.rbegin(); at != decisions.rend(); ++at) {
      const auto& [round, judged, first_sum, first_option, count, chosen] = *at;
      const float gain = later[round.seat] - judged[round.seat];
      variance += 1e-4f * (gain * gain - variance);
      const float unit = 1 / std::sqrt(variance);

      const std::span<const Option> options(&chances[first_option], count);
      // A pull towards even chances, which unlike entropy's does not fade for a move that is
      // shunned.
      const float pull = kLastPull + (kFirstPull - kLastPull) * left;
      Row scene{};
      for (std::size_t i = 0; i < count; ++i) {
        const float chance = options[i].score;
        const float push =
            gain * unit * (float(i == chosen) - chance) + pull * (1 / float(count) - chance);
        if (std::abs(push) < 1e-3f) continue;
        Row back{};
        learner.through(sums[first_sum + 1 + i].row, policy.policy_head(round), push, back);
        spread(sums[first_sum + 1 + i], back);
        for (int j = 0; j < kHidden; ++j) scene[j] += back[j];
      }
      spread(sums[first_sum], scene);

      const Sum& whole = sums[first_sum + 1 + count];
      Row back{};
      for (int seat = 0; seat < game.seats; ++seat) {
        learner.through(whole.row, policy.judge_head(round, seat),
                        (later[seat] - judged[seat]) * unit, back);
        later[seat] = judged[seat] + kLambda * (later[seat] - judged[seat]);
      }
      spread(whole, back);
    }
    if ((waiting += std::ssize(decisions)) >= kBatch) learner.step(kRate * left), waiting = 0;
    if ((done + 1) % (rounds / 10) == 0)
      learner.save(path), std::printf("%ld rounds\n", done + 1), std::fflush(stdout);
  }
  learner.save(path);
}

}  // namespace

int main(int count, char** words) {
  const std::string game = count == 4 ? words[1] : "";
  const auto run = game == "doudizhu"    ? train<Doudizhu>
                   : game == "guandan"   ? train<Guandan>
                   : game == "big_two"   ? train<BigTwo>
                   : game == "paodekuai" ? train<Paodekuai>
                                         : nullptr;
  if (!run) return std::puts("usage: train_bots GAME ROUNDS FILE"), 2;
  run(std::max(std::stol(words[2]), 10L), words[3]);
}
