// The plays of 斗地主. Suits do not matter, so each set of ranks is listed once.
#pragma once

#include <vector>

#include "base/enums.hpp"
#include "games/_shared/play.hpp"

namespace showhand::plays::doudizhu {

SHOWHAND_ENUM(Kind, kSolo, kPair, kTrio, kTrioWithSolo, kTrioWithPair, kSoloChain, kPairChain,
              kTrioChain, kPlaneWithSolos, kPlaneWithPairs, kQuadWithSolos, kQuadWithPairs, kBomb,
              kRocket);

// A play's strength is the height of the top of its main part, which comes first in its cards.
// With `any_kickers`, the cards attached to a plane or a quad may be any that are left.
std::vector<Play> list_plays(Mask hand, const Play* to_beat, bool any_kickers);

// Some plays of the hand, as a 提示 button offers them.
std::vector<Play> hints(Mask hand, const std::vector<Play>& plays);

// The ways to read all these cards as one play.
std::vector<Play> readings(Mask cards, bool any_kickers);

constexpr bool beats(const Play& play, const Play& other) {
  if (play.kind == other.kind) return play.size == other.size && play.strength > other.strength;
  return play.kind >= kBomb && play.kind > other.kind;
}

}  // namespace showhand::plays::doudizhu
