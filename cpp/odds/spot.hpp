// A question about equity, and the sums that answer it.
#pragma once

#include <array>
#include <vector>

#include "odds/winners.hpp"
#include "rankings/ranking.hpp"

namespace showhand::odds {

struct Combo {
  Mask cards;
  double weight;
};

// One of `combos`, by weight, and `missing` more cards at random. Known cards are a single combo;
// a range has several, of a whole hand each, and nothing missing.
struct Player {
  std::vector<Combo> combos;
  int missing = 0;
};

// The Python layer has checked that the known cards differ and that the deck has enough.
struct Spot {
  const Ranking* high;
  const Ranking* low;  // or null
  std::vector<Player> players;
  Mask board, dead;
  int board_missing;

  int size() const { return int(players.size()); }

  // The cards that are neither on the board, dead, nor certain to be in a hand.
  Mask live() const {
    Mask cards = high->shape().deck & ~board & ~dead;
    for (const Player& player : players) {
      if (player.combos.size() == 1) cards &= ~player.combos[0].cards;
    }
    return cards;
  }
};

// Sums over deals, each counted by its weight.
struct Shares {
  double all = 0, equity = 0, win = 0, tie = 0;

  void add(const Shares& more, double times = 1) {
    all += times * more.all, equity += times * more.equity;
    win += times * more.win, tie += times * more.tie;
  }

  // One of the sums as a share of all. Differences of sums can round to just outside the range.
  double part(double sum) const { return std::clamp(sum / all, 0.0, 1.0); }
};

using PerPlayer = std::array<Shares, kMostPlayers>;

struct Sums {
  PerPlayer players{};
  std::vector<std::vector<Shares>> combos;  // by player and combo; empty unless asked for

  Sums() = default;
  Sums(const Spot& spot, bool with_combos) {
    if (!with_combos) return;
    for (const Player& player : spot.players) combos.emplace_back(player.combos.size());
  }

  void add(const Sums& more) {
    for (int p = 0; p < kMostPlayers; ++p) players[p].add(more.players[p]);
    for (std::size_t p = 0; p < combos.size(); ++p) {
      for (std::size_t i = 0; i < combos[p].size(); ++i) combos[p][i].add(more.combos[p][i]);
    }
  }
};

}  // namespace showhand::odds
