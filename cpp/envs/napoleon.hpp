// The tricks and the score of 拿破崙, as games/napoleon/rules.py has them.
#pragma once

#include "envs/tricks.hpp"

namespace showhand::tricks {

struct Napoleon {
  static constexpr int kMostSeats = 6, kBook = 8, kLateTricks = 3, kForcingTricks = 3;
  static constexpr Mask kDeck = kFullDeck | kJokers, kPoints = 0x1E00 * kEverySuit;

  struct Move {
    Mask card;     // none for Napoleon's demand of the called card
    int suit = 0;  // that a lead asks for
  };

  struct Round : Tricks<Mask, kMostSeats> {
    int napoleon = 0, secretary = 0, trump = kNoTrump, level = 1, led = 0;
    Mask called = 0, forced = 0, played = 0;

    Mask suitless() const { return kJokers | called; }
    bool attacks(int seat) const { return seat == napoleon || seat == secretary; }
  };

  int seats = 5;
  bool no_trump = false, forcing = true, napoleon_leads = false;

  int held() const { return kDeckSize / seats; }
  static int to_act(const Round& round) { return round.to_act(); }

  // Starts the tricks.
  void name(Round& round, Mask card) const {
    round.called = card;
    round.start(held(), (round.napoleon + !napoleon_leads) % seats);
    find_secretary(round);
  }

  // While the called card is unplayed.
  void find_secretary(Round& round) const {
    round.secretary = round.napoleon;
    for (int seat = 0; seat < seats; ++seat) {
      if (round.hands[seat] & round.called) round.secretary = seat;
    }
  }

  static Mask legal(const Round& round) {
    const Mask hand = round.hands[round.turn];
    if (hand & round.forced) return hand & round.forced;
    const Mask following = round.laid ? hand & suit_mask(round.led) & ~round.called : 0;
    return following ? following | (hand & round.suitless()) : hand;
  }

  bool may_demand(const Round& round) const {
    return forcing && !round.laid && round.turn == round.napoleon &&
           !(round.called & (round.played | round.forced));
  }

  // Twice the rule book's, which has a half step.
  static int height(const Round& round, Mask card) {
    if (card == round.called) return 400;
    if (!(card & kJokers)) return 2 * plain_height(card, round.led, round.trump);
    if (round.left > kLateTricks) return 200 + suit_in(card);
    return round.laid ? -1
                      : 2 * plain_height(Mask{1} << 16 * round.led, round.led, round.trump) - 1;
  }

  void play(Round& round, Move move) const {
    if (!move.card) return void(round.forced = round.called);
    if (!round.laid) {
      round.led = move.suit;
      const int rank = rank_in(move.card);
      if (forcing && move.card & suit_mask(round.trump) & ~round.called && rank <= kThree &&
          held() - round.left < kForcingTricks) {
        round.forced |= bit_of(Card(kCardIds - 1 - rank)) & ~(round.called | round.played);
      }
    }
    round.played |= move.card;
    if (round.lay(seats, move.card, 1, height(round, move.card), (move.card & kPoints) != 0)) {
      round.forced = 0;
    }
  }

  // The points by which Napoleon's side is over its promise.
  static int margin(const Round& round) {
    const int helped = round.secretary == round.napoleon ? 0 : round.taken[round.secretary];
    return round.taken[round.napoleon] + helped - kBook - round.level;
  }

  int payoff(const Round& round, int seat) const {
    const bool alone = round.secretary == round.napoleon;
    const int over = margin(round);
    const int each = over >= 0 ? -(alone ? 100 : 50) - 10 * over : -over * (alone ? 10 : 20);
    if (!round.attacks(seat)) return each;
    const int total = -each * (seats - 2 + alone);
    return alone ? total : seat == round.secretary ? total / 3 : total - total / 3;
  }
};

}  // namespace showhand::tricks
