// The order in which a 提示 button offers plays, for every shedding game.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/_shared/counts.hpp"

namespace showhand::plays {

// What is worth keeping together in a game.
struct HintStyle {
  std::array<int, 3> shortest_runs;  // of single cards, pairs and trios; 0 if there is no such play
  bool low_runs = false;             // the ace and the deuce may come below the three
  bool quads_are_bombs = true;       // four or more alike
  Counts other_bomb = 0;             // such as the rocket
};

// A play as the order sees it.
struct Hinted {
  int kind, strength;  // below 2^6 and 2^24, and not negative
  Counts cards;        // without the wild ones
  int bomb = 0;        // 0 for a plain play; otherwise its class of bomb, from 1 for the weakest
  int wilds = 0;
};

// The indexes of the plays of a hand, which has `wilds` cards besides. Each of these decides
// before the next: going out; no bomb, or a weaker class; fewest bombs spoiled; fewest wild cards;
// fewest cards in the sets that are split; fewest ranks cut off from a run; kind; size; strength;
// lowest cards; the order given.
std::vector<std::uint32_t> hint_order(const HintStyle& style, Counts hand, int wilds,
                                      std::span<const Hinted> plays);

// `hinted` makes a Hinted of one of the plays.
template <class AnyPlay, class ToHinted>
std::vector<AnyPlay> as_hints(const HintStyle& style, Counts hand, int wilds,
                              const std::vector<AnyPlay>& plays, ToHinted hinted) {
  std::vector<Hinted> seen;
  seen.reserve(plays.size());
  for (const AnyPlay& play : plays) seen.push_back(hinted(play));
  std::vector<AnyPlay> ordered;
  ordered.reserve(plays.size());
  for (std::uint32_t index : hint_order(style, hand, wilds, seen)) ordered.push_back(plays[index]);
  return ordered;
}

// For a game without wild cards, whose kinds from `first_bomb` on are its classes of bomb.
inline std::vector<Play> as_hints(const HintStyle& style, Mask hand, const std::vector<Play>& plays,
                                  int first_bomb) {
  return as_hints(style, counts_of(hand), 0, plays, [&](const Play& play) {
    const int bomb = play.kind < first_bomb ? 0 : play.kind - first_bomb + 1;
    return Hinted{play.kind, play.strength, counts_of(play), bomb};
  });
}

}  // namespace showhand::plays
