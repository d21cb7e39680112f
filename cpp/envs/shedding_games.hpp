// What is particular to each game in a shedding Round. Options have the names that Python's have,
// and `of` reads them from the facts of the game's Twin.
#pragma once

#include "envs/setup.hpp"
#include "envs/shedding_round.hpp"
#include "games/big_two/lister.hpp"
#include "games/doudizhu/wild_lister.hpp"
#include "games/guandan/lister.hpp"
#include "games/paodekuai/lister.hpp"

namespace showhand::envs::shedding {

// For the games in which suits do not count.
struct Unsuited : Usual {
  using Hand = Counts;

  static void add(Hand& hand, Card card) {
    static constexpr auto kCounts = [] {
      std::array<Counts, kCardIds> counts{};
      for (Card id = 0; id < kCardIds; ++id) counts[id] = plays::one_of(plays::height_of(id));
      return counts;
    }();
    hand += kCounts[card];
  }
  static void remove(Hand& hand, const Move& move) { hand -= move.cards; }
};

// All pay the winner what they owe.
inline Payoffs collected(int winner, const Payoffs& owed, Payoffs payoffs = {}) {
  for (int seat = 0; seat < kMostSeats; ++seat)
    payoffs[seat] -= owed[seat], payoffs[winner] += owed[seat];
  return payoffs;
}

struct Doudizhu : Unsuited {
  struct Tally {
    std::uint16_t wild = 0;  // a bit for each wild height
    std::int8_t landlord = 0;
    std::uint8_t bid = 1;
    std::uint8_t doublings = 0;  // those that count for everyone
    std::uint8_t doubled = 0;    // a bit for each seat that chose 加倍
  };

  static constexpr int seats = 3;
  bool any_kickers = false, spring = true;
  std::int64_t stake = 1, max_multiplier = INT64_MAX;
  std::array<std::int64_t, seats> stacks{INT64_MAX, INT64_MAX, INT64_MAX};

  void plays(const Round<Doudizhu>& round, auto visit) const {
    using namespace plays::doudizhu;
    const auto ask = [&, target = round.to_beat](auto lister) {
      round.leading() ? lister.leads()
                      : lister.answers({target.kind, target.strength, target.size});
    };
    const Counts hand = round.hands[round.seat];
    if (round.tally.wild) return ask(WildLister(hand, any_kickers, round.tally.wild, visit));
    ask(Lister(hand, any_kickers, [&](const Brief& brief, Counts main, Counts attached) {
      visit(plays::make_move(brief.kind, brief.strength, brief.size, main + attached));
    }));
  }

  void before(Round<Doudizhu>& round, const Move& move) const {
    round.tally.doublings =
        std::uint8_t(round.tally.doublings + (move.kind >= plays::doudizhu::kBomb));
  }

  static Doudizhu of(const Setup& setup);
  Payoffs payoffs(const Round<Doudizhu>& round) const;
};

struct Guandan : Usual {
  using Hand = plays::guandan::Hand;
  struct Tally {};

  static constexpr int seats = 4;
  plays::guandan::Rules rules{kDeuce, true};
  int double_win = 3;

  void add(Hand& hand, Card card) const { hand.add(rules, card); }
  void remove(Hand& hand, const Move& move) const { hand.remove(rules, move); }

  void plays(const Round<Guandan>& round, auto visit) const {
    plays::guandan::Lister(rules, round.hands[round.seat], round.to_beat, 0, visit).list();
  }

  int unbeaten(const Round<Guandan>& round) const {
    return round.sizes[round.leader] ? round.leader : round.leader ^ 2;
  }
  bool ends(const Round<Guandan>& round) const { return !round.sizes[round.leader ^ 2]; }

  static Guandan of(const Setup& setup);
  Payoffs payoffs(const Round<Guandan>& round) const {
    const int partner = round.order[0] ^ 2;
    const int earned = round.order[1] == partner ? double_win : round.sizes[partner] ? 1 : 2;
    const int even = partner % 2 ? -earned : earned;
    return {even, -even, even, -even};
  }
};

struct BigTwo : Usual {
  using Hand = Mask;
  struct Tally {};

  static constexpr int kHandSize = 13;
  int seats = 4;
  plays::big_two::Rules rules{};
  bool pass_locks = false, taiwan_penalty = false;

  static void add(Hand& hand, Card card) { hand |= kCardBits.of[card]; }
  static void remove(Hand& hand, const Move& move) { hand &= ~move.cards; }

  // No hand may have more than kHandSize cards.
  void plays(const Round<BigTwo>& round, auto visit) const {
    Move room[plays::big_two::room_for(kHandSize)];
    plays::big_two::Lister(rules, round.hands[round.seat], round.to_beat, room, visit).list();
  }

  static BigTwo of(const Setup& setup);
  Payoffs payoffs(const Round<BigTwo>& round) const;
};

// A `required` card is all the bits of its height's count.
struct Paodekuai : Unsuited {
  struct Tally {
    std::array<std::uint8_t, kMostSeats> bombs{};  // that went unbeaten
    std::int8_t heart_ten = kNobody;               // who was dealt it, if it doubles
    // Who played a solo and had a higher one: on the latest turn, and on the turn before.
    std::int8_t careless = kNobody, careless_before = kNobody;
  };

  int seats = 3, hand_size = 16;
  plays::paodekuai::Rules rules{};
  bool must_beat = true, liability = false;
  std::int64_t bomb_bonus = 10;

  void plays(const Round<Paodekuai>& round, auto visit) const {
    using namespace plays::paodekuai;
    const bool guarding = !liability && round.sizes[round.after(round.seat)] == 1;
    const Body target{round.to_beat.kind, round.to_beat.strength, round.to_beat.detail};
    Lister(rules, round.hands[round.seat], false, true, [&](const Move& move, Counts) {
      if (!guarding || !is_low_solo(round, move)) visit(move);
    }).list(round.leading() ? nullptr : &target);
  }

  void before(Round<Paodekuai>& round, const Move& move) const {
    if (!liability) return;
    round.tally.careless_before = round.tally.careless;
    round.tally.careless = is_low_solo(round, move) ? round.seat : std::int8_t{kNobody};
  }

  int unbeaten(Round<Paodekuai>& round) const {
    if (round.to_beat.kind == plays::paodekuai::kBomb) ++round.tally.bombs[round.leader];
    return round.leader;
  }

  static Paodekuai of(const Setup& setup);
  Payoffs payoffs(const Round<Paodekuai>& round) const;

 private:
  bool is_low_solo(const Round<Paodekuai>& round, const Move& move) const {
    return move.size == 1 && plays::paodekuai::loose_in(rules, round.hands[round.seat]) >=
                                 plays::one_of(move.strength + 1);
  }
};

}  // namespace showhand::envs::shedding
