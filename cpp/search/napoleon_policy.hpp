// A quick player of 拿破崙, with which the search plays its worlds out. It goes by what its seat
// knows, so a hidden secretary is taken for a defender.
#pragma once

#include "envs/napoleon.hpp"
#include "search/hidden_hands.hpp"

namespace showhand::tricks {

struct NapoleonPolicy {
  using Round = Napoleon::Round;
  using Move = Napoleon::Move;

  Napoleon rules;

  // In tenths, the points that a hand expects as Napoleon.
  int expected(Mask hand, int trump) const {
    constexpr int kFromOthers[] = {44, 53, 58};
    const Mask trumps = hand & suit_mask(trump);
    return kFromOthers[rules.seats - 4] +
           total_size(8 * suit_sizes(trumps) + 3 * suit_sizes(trumps & Napoleon::kPoints) +
                      5 * suit_sizes(hand & kEverySuit << kAce) + 13 * suit_sizes(hand & kJokers));
  }

  int best_trump(Mask hand) const {
    int best = 0;
    for (int suit = 1; suit < kSuitCount; ++suit) {
      if (size_of(hand & suit_mask(suit)) && expected(hand, suit) > expected(hand, best))
        best = suit;
    }
    return best;
  }

  static int worth(Mask card, int trump) {
    return 200 * ((card & kJokers) != 0) + 100 * ((card & suit_mask(trump)) != 0) +
           lowest_card(card);
  }

  // Low cards of short suits. Each suit's `leanings` are added to the cost of its cards.
  Mask bury(Mask hand, int trump, const std::array<int, 4>& leanings = {}) const {
    const auto cost = [&](Mask card) {
      return 8 * (worth(card, trump) / 100) * 100 + 100 * ((card & Napoleon::kPoints) != 0) +
             16 * size_of(hand & suit_mask(suit_in(card))) + rank_in(card) +
             leanings[suit_in(card)];
    };
    return cheapest({hand, 0}, size_of(hand) - rules.held(), cost).once;
  }

  static Mask best_of(Mask cards, int count, int trump) {
    return cheapest({cards, 0}, count, [&](Mask card) { return -worth(card, trump); }).once;
  }

  Move operator()(const Round& round) const {
    Mask unseen = 0;
    for (int seat = 0; seat < rules.seats; ++seat) unseen |= round.hands[seat];
    unseen &= ~(round.hands[round.turn] | round.suitless());
    return round.laid ? follow(round, unseen) : lead(round, unseen);
  }

 private:
  template <class Merit>
  static Mask most(Mask cards, Merit merit) {
    Mask best = 0;
    int highest = 0;
    each_card({cards, 0}, [&](Mask card) {
      if (const int its = merit(card); !best || its > highest) best = card, highest = its;
    });
    return best;
  }

  // Napoleon's side draws trumps from the top. Anyone cashes a suit's best card, or leads low.
  static Move lead(const Round& round, Mask unseen) {
    const bool attacks = round.attacks(round.turn), late = round.left <= Napoleon::kLateTricks;
    const Mask card = most(Napoleon::legal(round), [&](Mask one) {
      if (one & round.suitless()) {
        const bool fading = one & kJokers && round.left == Napoleon::kLateTricks + 1;
        return 100 * (fading ? 5 : 3 * (attacks && !late) - 1);
      }
      const bool trumps = suit_in(one) == round.trump;
      if (one > (unseen & suit_mask(suit_in(one)))) {
        return 100 * (3 + (attacks ? trumps : -3 * trumps)) + rank_in(one);
      }
      return 100 * ((trumps == attacks) - ((one & Napoleon::kPoints) != 0)) - rank_in(one);
    });
    return {card, card & round.suitless() ? round.trump & 3 : suit_in(card)};
  }

  // The card whose likely points, less its own worth, are most.
  Move follow(const Round& round, Mask unseen) const {
    const int seat = round.turn;
    const bool knows = seat == round.secretary || round.called & round.played;
    const auto attacks = [&](int one) {
      return knows ? round.attacks(one) : one == round.napoleon;
    };
    bool feared = false;
    for (int other = seat, i = round.laid + 1; i < rules.seats; ++i) {
      other = other + 1 == rules.seats ? 0 : other + 1;
      feared |= attacks(other) != attacks(seat);
    }
    const Mask rival = feared ? highest_bit(unseen & suit_mask(round.led)) : 0;
    const int threat = rival ? Napoleon::height(round, rival) : 0;
    const int as_it_is = attacks(round.winner) != attacks(seat) ? 0 : round.best > threat ? 10 : 4;
    return {most(Napoleon::legal(round), [&](Mask card) {
      const int height = Napoleon::height(round, card);
      const int chance = height <= round.best ? as_it_is : height > threat ? 10 : 4;
      int cost = 5 * rank_in(card) + 100 * (suit_in(card) == round.trump);
      if (card & round.suitless()) {
        cost = card == round.called || round.left > Napoleon::kLateTricks + 1 ? 300 : 0;
      }
      return (2 * chance - 10) * (10 * (round.stake + ((card & Napoleon::kPoints) != 0)) + 3) -
             cost;
    })};
  }
};

}  // namespace showhand::tricks
