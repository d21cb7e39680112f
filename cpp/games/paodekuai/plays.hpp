// The plays of 跑得快. Suits do not matter, so each set of ranks is listed once for each reading.
#pragma once

#include <vector>

#include "base/enums.hpp"
#include "games/_shared/play.hpp"

namespace showhand::plays::paodekuai {

// kTrio and kTrioWithSolo are a kTrioWithTwo that is short of extras, as a hand's last play may be.
SHOWHAND_ENUM(Kind, kSolo, kPair, kTrio, kTrioWithSolo, kTrioWithTwo, kSoloChain, kPairChain,
              kPlane, kQuadWithThree, kBomb);

struct Rules {
  bool ace_bomb;         // three aces are the highest bomb
  bool four_with_three;  // four alike may carry three cards, and are then no bomb
  bool whole_bombs;      // no other play takes a card of a bomb
};

// A play without its extras: the height of its top rank, and how many ranks it has.
struct Body {
  int kind, strength, length;
};

// By kind, length and strength. A play's body comes first in its cards.
std::vector<Play> list_plays(const Rules& rules, Mask hand, const Body* to_beat);

// The ways to read all these cards as one play, the highest first. `last` if they empty the hand.
std::vector<Play> readings(const Rules& rules, Mask cards, bool last);

bool beats(const Body& play, const Body& other);

// Some plays of the hand, as a 提示 button offers them.
std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays);

}  // namespace showhand::plays::paodekuai
