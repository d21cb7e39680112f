// The play of a shedding game, as a small value: the twin of games/_shared/shedding_round.py.
//
// A Game, from shedding_games.hpp, has the options and what is particular to it:
//
//   Hand, Tally                                    a seat's cards; what else the round remembers
//   int seats;
//   void add(Hand&, Card) const;
//   void remove(Hand&, const Move&) const;
//   void plays(const Round&, visit) const;         of the seat to act, that beat `to_beat`
//   Payoffs payoffs(const Round&) const;
//
// and may hide any of the members of Usual.
#pragma once

#include <array>
#include <span>

#include "games/_shared/move.hpp"

namespace showhand::envs::shedding {

using plays::Counts;
using plays::Move;

inline constexpr int kMostSeats = 4, kNobody = -1;

using Payoffs = std::array<std::int64_t, kMostSeats>;

struct Usual {
  static constexpr bool must_beat = false, pass_locks = false;

  // Hears of each turn before it is taken.
  void before(auto& /*round*/, const Move&) const {}
  // Everyone else has passed. Returns who leads.
  int unbeaten(auto& round) const { return round.leader; }
  // Whether the round ends, now that `leader` has gone out.
  bool ends(const auto& /*round*/) const { return true; }
};

// To set up a position, give each seat its cards with `hold` and set the other fields.
template <class Game>
struct Round {
  const Game* game = nullptr;  // which must outlive the round
  std::array<typename Game::Hand, kMostSeats> hands{};
  Move to_beat{};              // a pass when the seat is to lead
  std::uint64_t required = 0;  // the next play must have one of these bits in its cards
  std::array<std::uint8_t, kMostSeats> sizes{};
  std::array<std::uint8_t, kMostSeats> plays{};  // how many each seat has made
  std::array<std::int8_t, kMostSeats> order{};   // the first `outs` are the seats that went out
  std::uint8_t outs = 0;
  std::uint8_t passed = 0;  // a bit for each seat that the turn skips
  std::int8_t seat = 0;     // to act; kNobody once the round is over
  std::int8_t leader = 0;   // who made the latest play
  typename Game::Tally tally{};

  void hold(int holder, std::span<const Card> cards) {
    hands[holder] = {}, sizes[holder] = 0;
    for (const Card card : cards) give(holder, card);
  }
  void give(int holder, Card card) { game->add(hands[holder], card), ++sizes[holder]; }

  bool over() const { return seat == kNobody; }
  bool leading() const { return to_beat.is_pass(); }
  int after(int other) const { return (other + 1) * (other + 1 != game->seats); }
  Payoffs payoffs() const { return game->payoffs(*this); }

  // Calls visit(move) for each legal one, in the order of Python's `legal`: a pass comes first.
  template <class Visit>
  void list(Visit&& visit) const {
    if (!leading() && !game->must_beat) visit(Move{});
    bool any = false;
    game->plays(*this, [&](const Move& move) {
      if (!required || move.cards & required) any = true, visit(move);
    });
    if (game->must_beat && !any) visit(Move{});
  }

  // One that `list` gave.
  void play(const Move& move) {
    game->before(*this, move);
    if (move.is_pass()) {
      passed = std::uint8_t(passed | 1 << seat);
    } else {
      game->remove(hands[seat], move);
      sizes[seat] = std::uint8_t(sizes[seat] - move.size), ++plays[seat];
      to_beat = move, leader = seat, required = 0;
      if (!game->pass_locks) passed = 0;
      if (!sizes[seat]) {
        order[outs++] = seat;
        if (game->ends(*this)) return void(seat = kNobody);
      }
    }
    for (int next = after(seat); next != leader; next = after(next)) {
      if (sizes[next] && !(passed >> next & 1)) return void(seat = std::int8_t(next));
    }
    seat = std::int8_t(game->unbeaten(*this));
    to_beat = {}, passed = 0;
  }
};

}  // namespace showhand::envs::shedding
