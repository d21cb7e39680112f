// The plays of 掼蛋. The two hearts of the level are wild.
#pragma once

#include <vector>

#include "base/enums.hpp"
#include "base/two_decks.hpp"
#include "games/_shared/play.hpp"

namespace showhand::plays::guandan {

SHOWHAND_ENUM(Kind, kSingle, kPair, kTrio, kTrioWithPair, kStraight, kPlate, kTube, kBomb,
              kStraightFlush, kFourJokers);

inline constexpr int kHandSize = 27;
inline constexpr int kLevelHeight = kRankCount;  // above the ace, and below the jokers

struct Rules {
  int level;
  bool joker_kickers;

  constexpr Card wild() const { return make_card(level, 2); }

  constexpr int height(Card card) const {
    if (card >= kDeckSize) return kLevelHeight + 1 + card - kDeckSize;
    return rank_of(card) == level ? kLevelHeight : rank_of(card);
  }
};

// The cards that lie in a straight flush without a wild card.
constexpr Mask in_straight_flushes(Mask cards) {
  const Mask aces = cards & kEverySuit << kAce;
  const Mask row = (cards & kFullDeck) << 1 | aces >> kAce;  // with the ace at both ends
  const Mask starts = row & row >> 1 & row >> 2 & row >> 3 & row >> 4;
  const Mask runs = starts | starts << 1 | starts << 2 | starts << 3 | starts << 4;
  return (runs >> 1 & kFullDeck) | (runs & kEverySuit) << kAce;
}

// By kind, size and strength. A strength is the rank of a sequence's top, or else a height.
// Each set of ranks and wild cards is there once for each reading; a straight flush, for each suit.
// A wild card lies in the place of the card that it stands for.
std::vector<Play> list_plays(Rules rules, TwoDecks hand, const Play* to_beat);

// Some plays of the hand, as a 提示 button offers them.
std::vector<Play> hints(Rules rules, TwoDecks hand, const std::vector<Play>& plays);

// The ways to read all these cards as one play, the strongest first.
std::vector<Play> readings(Rules rules, TwoDecks cards);

// 0 for what is no bomb. A straight flush comes between five alike and six.
constexpr int power(int kind, int size) {
  return kind == kBomb ? 2 * size : kind == kStraightFlush ? 11 : kind == kFourJokers ? 21 : 0;
}

// Of two Plays, or two Moves.
template <class AnyPlay>
constexpr bool beats(const AnyPlay& play, const AnyPlay& other) {
  const int mine = power(play.kind, play.size), theirs = power(other.kind, other.size);
  return mine != theirs ? mine > theirs : play.kind == other.kind && play.strength > other.strength;
}

}  // namespace showhand::plays::guandan
