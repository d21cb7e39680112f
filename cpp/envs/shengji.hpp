// The tricks and the score of 升级, as games/shengji/state.py has them.
#pragma once

#include <algorithm>

#include "envs/tricks.hpp"
#include "games/shengji/tricks.hpp"

namespace showhand::tricks {

struct Shengji {
  static constexpr int kHeld = 25, kKitty = 8, kToTakeOver = 80;
  static constexpr Mask kFives = kEverySuit << kFive, kTens = kEverySuit << 8 | kEverySuit << 11;
  static constexpr TwoDecks kDeck{kFullDeck | kJokers, kFullDeck | kJokers};

  struct Round : Tricks<TwoDecks, 4> {
    shengji::Order order;
    shengji::Shape led{};
    std::array<std::uint8_t, 4> lacks{};  // a bit for each suit that a seat has shown out of
    int banker = 0;
    int buried = 0;     // the kitty's points
    int penalties = 0;  // to the attackers' good

    bool attacks(int seat) const { return (seat ^ banker) & 1; }
  };

  bool throws = true, doubling = false;
  int per_attempt = 0, per_card = 0;  // what a failed throw costs

  static constexpr int points_in(TwoDecks cards) {
    const auto sizes = [](Mask held) {
      return suit_sizes(held & kFives) + 2 * suit_sizes(held & kTens);
    };
    return 5 * total_size(sizes(cards.once) + sizes(cards.twice));
  }

  static int to_act(const Round& round) { return round.to_act(); }

  // The attackers', with the kitty's once the round is over.
  int points(const Round& round) const {
    const int attacker = round.banker ^ 1;
    const int taken = round.taken[attacker] + round.taken[attacker ^ 2] + round.penalties;
    if (round.left || !round.attacks(round.winner)) return taken;
    const int pairs = round.led.longest;
    return taken + round.buried * (doubling ? 2 << pairs : std::max(2, 4 * pairs));
  }

  // Each attacker's.
  static int payoff(int points) {
    if (points >= kToTakeOver) return 1 + std::min((points - kToTakeOver) / 40, 3);
    return points <= 0 ? -3 : points < 40 ? -2 : -1;
  }

  static shengji::Duty duty(const Round& round) {
    return {round.order, round.led, round.hands[round.turn]};
  }

  static int height(const Round& round, TwoDecks cards) {
    if (round.led.size > 1) return strength(round.order, round.led, cards);
    const Card card = lowest_card(cards.once);
    const int suit = round.order.suit(card), step = round.order.step(card);
    if (suit == round.led.suit) return step;
    return suit == shengji::kTrumps ? step + shengji::kStepCount : -1;
  }

  // For cards that are known to stand.
  static void lay(Round& round, TwoDecks cards) {
    if (!round.laid) round.led = shape_of(round.order, cards);
    if (cards.once & ~round.order.cards_of(round.led.suit)) {
      round.lacks[round.turn] |= std::uint8_t(1 << round.led.suit);
    }
    round.lay(4, cards, round.led.size, height(round, cards), points_in(cards));
  }

  // Returns what was laid, which is less than `cards` if they are a throw that fails.
  TwoDecks play(Round& round, TwoDecks cards) const {
    if (!round.laid && cards.once != lowest_bit(cards.once)) {
      std::array<TwoDecks, 4> others = round.hands;
      others[round.turn] = {};
      if (const auto unit = beatable(round.order, cards, others)) {
        const int penalty = per_attempt + per_card * (cards.size() - unit->cards.size());
        round.penalties += round.attacks(round.turn) ? -penalty : penalty;
        cards = unit->cards;
      }
    }
    lay(round, cards);
    return cards;
  }
};

}  // namespace showhand::tricks
