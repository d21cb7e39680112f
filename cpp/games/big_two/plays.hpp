// The plays of Big Two (大老二).
#pragma once

#include <optional>
#include <vector>

#include "base/enums.hpp"
#include "games/_shared/play.hpp"

namespace showhand::plays::big_two {

SHOWHAND_ENUM(Kind, kSingle, kPair, kTriple, kStraight, kFlush, kFullHouse, kQuads, kStraightFlush);

// Where the two straights with a deuce go:
//   kDeucesHigh  ... 10-J-Q-K-A, 2-3-4-5-6, A-2-3-4-5
//   kTaiwan      A-2-3-4-5, 3-4-5-6-7 ... 10-J-Q-K-A, 2-3-4-5-6
//   kPoker       A-2-3-4-5, 2-3-4-5-6, 3-4-5-6-7 ...
SHOWHAND_ENUM_CLASS(Straights, kDeucesHigh, kTaiwan, kPoker);

struct Rules {
  std::array<int, kSuitCount> suit_values;
  Straights straights;
  bool triples, flushes, flush_by_suit;
  bool like_beats_like;  // otherwise a better kind of five cards beats a worse
  bool bombs;            // quads and straight flushes beat plays of any size
};

// The play that all these cards make, with its cards from low to high.
std::optional<Play> read(const Rules& rules, Mask cards);

// Of two Plays, or two Moves.
template <class AnyPlay>
constexpr bool beats(const Rules& rules, const AnyPlay& play, const AnyPlay& other) {
  if (play.kind == other.kind) return play.strength > other.strength;
  if (play.kind < other.kind) return false;
  return (rules.bombs && play.kind >= kQuads) || (other.size == 5 && !rules.like_beats_like);
}

// By kind, and then by strength.
std::vector<Play> list_plays(const Rules& rules, Mask hand, const Play* to_beat);

// Some plays of the hand, as a 提示 button offers them.
std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays);

}  // namespace showhand::plays::big_two
