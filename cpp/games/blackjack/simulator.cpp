#include "games/blackjack/simulator.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "random/fast_random.hpp"

namespace showhand::blackjack {
namespace {

// A total as a small number, so that taking a card and every decision is one look-up.
using State = std::uint8_t;
constexpr int kStates = 64, kBust = 22;

constexpr State state_of(Total total) {
  return State(total.has_ace << 5 | std::min(total.hard, kBust));
}
constexpr Total total_of(int state) { return {state & 31, state >= 32}; }

class Round {
 public:
  explicit Round(const Simulation& simulation)
      : rules_(simulation.rules), chart_(simulation.chart), unit_(unit(rules_)) {
    for (int state = 0; state < kStates; ++state) {
      const Total total = total_of(state);
      const bool bust = total.hard > 21;
      values_[state] = State(bust ? 0 : total.value());
      dealer_hits_[state] = rules_.dealer_hits(total);
      next_[state][0] = State(state);
      for (int card = kAce; card <= kTen; ++card) {
        next_[state][card] = state_of(total.with(card));
        hits_[card][state] = !bust && chart_.move(total, card, 0, false, false) == Move::kHit;
      }
    }
    for (int up = kAce; up <= kTen; ++up) {
      for (int a = kAce; a <= kTen; ++a) {
        for (int b = kAce; b <= kTen; ++b) {
          const Total total = Total{}.with(a).with(b);
          const int pair = a == b && rules_.max_hands > 1 ? a : 0;
          openings_[up][a][b] =
              chart_.move(total, up, pair, rules_.may_double(total), rules_.surrender);
        }
      }
    }
  }

  // Cards come in the order: the player's first, the up card, the player's second, the hole card.
  template <class Shoe>
  SHOWHAND_INLINE int play(Shoe& shoe, bool insures) const {
    const auto [first, up, second, hole] = shoe.opening(rules_.peek);
    State dealer = next_[0][up], hand = next_[next_[0][first]][second];
    if (rules_.peek) dealer = next_[dealer][hole];
    const bool natural = values_[hand] == 21, blackjack = values_[dealer] == 21;
    const bool insured = insures & (up == kAce), is_over = natural | blackjack;
    const Move move = openings_[up][first][second];
    const bool is_open = !rules_.peek && (up == kAce || up == kTen);  // a blackjack may still come
    if (insured | is_open | (move >= Move::kSplit)) [[unlikely]] {
      Shoe apart = shoe;  // so that `shoe` can stay in registers
      const int gain = play_any(apart, first, second, up, dealer, insured);
      return shoe = apart, gain;
    }

    // One loop draws for the player and then the dealer, so the CPU mispredicts only its end.
    // Whoever is not drawing takes the card 0, which changes nothing.
    const bool doubles = (move == Move::kDouble) & !is_over;
    bool hits = (move != Move::kStand) & !is_over;
    for (bool goes_on = hits | (dealer_hits_[dealer] & !is_over); goes_on;) {
      const int card = shoe.draw(), for_player = card & -int(hits);
      hand = next_[hand][for_player], dealer = next_[dealer][card ^ for_player];
      hits &= hits_[up][hand] & !doubles;
      goes_on = hits | ((values_[hand] != 0) & dealer_hits_[dealer]);
    }
    const int value = values_[hand], against = values_[dealer];
    const int stake = (unit_ << doubles) + (2 * rules_.pays_numerator - unit_) * natural;
    return stake * ((value > against) - (value < against));
  }

 private:
  struct Played {
    int value, bet;
  };

  template <class Shoe>
  SHOWHAND_NOINLINE int play_any(Shoe& shoe, int first, int second, int up, State dealer,
                                 bool insured) const {
    const bool natural = values_[next_[next_[0][first]][second]] == 21;
    const auto insurance = [&](bool blackjack) {
      return !insured ? 0 : blackjack ? unit_ : -unit_ / 2;
    };
    if (values_[dealer] == 21) return (natural ? 0 : -unit_) + insurance(true);
    if (openings_[up][first][second] == Move::kSurrender && !natural) {
      return -unit_ / 2 + insurance(false);
    }

    Played hands[kMostHands];
    const int count = natural ? 0 : play_hands(shoe, first, second, up, hands);
    const bool contested =
        std::any_of(hands, hands + count, [](Played hand) { return hand.value > 0; });
    const bool could_be_blackjack = up == kAce || up == kTen;
    if (!rules_.peek && (contested || insured || (natural && could_be_blackjack))) {
      dealer = next_[dealer][shoe.draw()];
    }
    const bool blackjack = values_[dealer] == 21;
    int gain = insurance(blackjack);
    if (natural) return gain + (blackjack ? 0 : 2 * rules_.pays_numerator);
    while (contested && dealer_hits_[dealer]) dealer = next_[dealer][shoe.draw()];
    for (const auto [value, bet] : std::span(hands, count)) {
      gain += value == 0 || blackjack
                  ? -bet
                  : bet * ((value > values_[dealer]) - (value < values_[dealer]));
    }
    return gain;
  }

  // Each split hand gets its second card and is played out before the next.
  template <class Shoe>
  int play_hands(Shoe& shoe, int first, int second, int up, Played* hands) const {
    int count = 1;
    for (int i = 0; i < count;) {
      const bool is_split = count > 1,
                 is_frozen = is_split && first == kAce && !rules_.hit_split_aces;
      if (is_split) second = shoe.draw();
      State hand = next_[next_[0][first]][second];
      const Total total = total_of(hand);
      const int pair = second == first && count < rules_.most_hands(first) ? first : 0;
      const bool can_double = rules_.may_double(total) && (!is_split || rules_.double_after_split);
      Move move = chart_.move(total, up, pair, can_double, false);
      if (move == Move::kSplit) {
        ++count;
        continue;
      }
      if (is_frozen || total.value() == 21) move = Move::kStand;
      if (move != Move::kStand) {
        do {
          hand = next_[hand][shoe.draw()];
        } while (move == Move::kHit && hits_[up][hand]);
      }
      hands[i++] = {values_[hand], move == Move::kDouble ? 2 * unit_ : unit_};
    }
    return count;
  }

  const Rules rules_;
  const Chart chart_;
  const int unit_;
  State next_[kStates][16]{}, values_[kStates];  // the value is 0 for a bust
  bool dealer_hits_[kStates], hits_[11][kStates];
  Move openings_[11][16][16];
};

// Shuffles as it deals: each card is drawn at random from those left. Any order of the cards is as
// good a start as another, so a reshuffle only moves `dealt` back to 0.
struct Shoe {
  std::uint32_t* cards;
  std::size_t size;
  FastRandom random;
  std::size_t dealt = 0, round_start = 0;
  bool ran_out = false;

  SHOWHAND_INLINE int draw() {
    if (dealt == size) [[unlikely]] {
      dealt = return_discards(cards, size, round_start), round_start = 0, ran_out = true;
    }
    return take(random.below(size - dealt));
  }

  // One random word serves these, as in a shuffle.
  SHOWHAND_INLINE std::array<int, 4> opening(bool with_hole) {
    const std::uint64_t left = size - dealt;
    if (left < 4) [[unlikely]]
      return {draw(), draw(), draw(), with_hole ? draw() : 0};
    DrawGroup group;
    group.product = left * (left - 1) * (left - 2) * (left - 3);
    std::uint64_t word = random.next();
    while (!group.accepts(word)) word = random.next();
    const std::uint64_t a = take_digit(word, left), b = take_digit(word, left - 1);
    const std::uint64_t c = take_digit(word, left - 2), d = take_digit(word, left - 3);
    return {take(a), take(b), take(c), with_hole ? take(d) : 0};
  }

  SHOWHAND_INLINE int take(std::size_t offset) {
    std::uint32_t& chosen = cards[dealt + offset];
    const std::uint32_t card = chosen;
    chosen = cards[dealt];
    return int(cards[dealt++] = card);
  }

  // When the shoe runs out, the earlier rounds' cards come back. Returns how many stay out.
  static SHOWHAND_NOINLINE std::size_t return_discards(std::uint32_t* cards, std::size_t size,
                                                       std::size_t discards) {
    if (discards == 0) throw ShowhandError("one round needs more cards than the shoe has");
    std::rotate(cards, cards + discards, cards + size);
    return size - discards;
  }
};

template <bool Counts>
ByTrueCount play_chunk(const Simulation& simulation, const Round& round, const DealId& seed,
                       std::uint64_t rounds) {
  std::vector<std::uint32_t> cards(simulation.decks * kDeckSize);
  for (std::size_t i = 0; i < cards.size(); ++i)
    cards[i] = std::min<std::uint32_t>(i % 13 + 1, kTen);
  Shoe shoe{cards.data(), cards.size(), FastRandom(seed)};
  const std::size_t cut = simulation.cut;
  ByTrueCount all{};
  Gains flat;
  for (int running = 0; rounds > 0; --rounds) {
    const bool is_fresh = (shoe.dealt >= cut) | std::exchange(shoe.ran_out, false);
    shoe.round_start = shoe.dealt = is_fresh ? 0 : shoe.dealt;
    int true_count = 0;
    if constexpr (Counts) {
      running = is_fresh ? 0 : running;
      // Rounded down; the offset keeps the dividend positive.
      const int left = int(shoe.size - shoe.dealt), most = kMostTrueCount * left;
      true_count = (std::clamp(running * kDeckSize, -most, most) + most) / left - kMostTrueCount;
    }
    const std::int64_t gain = round.play(shoe, Counts && true_count >= simulation.insure_from);
    Gains& gains = Counts ? all[true_count + kMostTrueCount] : flat;
    ++gains.rounds, gains.sum += gain, gains.squares += gain * gain;
    if constexpr (Counts) {
      for (std::size_t i = shoe.round_start; i < shoe.dealt; ++i)
        running += simulation.tags[cards[i]];
    }
  }
  if (!Counts) all[kMostTrueCount] = flat;
  return all;
}

}  // namespace

ByTrueCount simulate(const Simulation& simulation, const DealId& seed, std::uint64_t rounds,
                     const Workers& workers) {
  const Round round(simulation);
  const bool counts = std::ranges::any_of(simulation.tags, [](int tag) { return tag != 0; });
  std::vector<ByTrueCount> by_worker(workers.threads);
  const auto add = [](ByTrueCount& to, const ByTrueCount& more) {
    for (std::size_t i = 0; i < to.size(); ++i) {
      to[i] = {to[i].rounds + more[i].rounds, to[i].sum + more[i].sum,
               to[i].squares + more[i].squares};
    }
  };
  workers.run(pieces(rounds, kRoundsPerChunk), [&](std::size_t chunk, int worker) {
    const DealId own{seed.key, seed.stream, seed.number + chunk};
    const std::uint64_t size = std::min(kRoundsPerChunk, rounds - chunk * kRoundsPerChunk);
    add(by_worker[worker],
        (counts ? play_chunk<true> : play_chunk<false>)(simulation, round, own, size));
  });
  ByTrueCount total{};
  for (const ByTrueCount& part : by_worker) add(total, part);
  return total;
}

std::pair<int, int> play_scripted(const Simulation& simulation, std::span<const int> cards,
                                  bool insures) {
  struct Script {
    std::span<const int> left;
    int draw() {
      if (left.empty() || left[0] < kAce || left[0] > kTen) throw ShowhandError("no card to draw");
      return std::exchange(left, left.subspan(1))[0];
    }
    std::array<int, 4> opening(bool with_hole) {
      return {draw(), draw(), draw(), with_hole ? draw() : 0};
    }
  } script{cards};
  const int gain = Round(simulation).play(script, insures);
  return {gain, int(cards.size() - script.left.size())};
}

}  // namespace showhand::blackjack
