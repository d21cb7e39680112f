// The plays of 癞子斗地主. `wild` has a bit for each of one or two heights below the jokers.
#pragma once

#include "games/doudizhu/plays.hpp"

namespace showhand::plays::doudizhu {

// Bombs are of one kind, in three tiers of strength. A natural one has its height, one with wild
// cards this much less, and four wild cards of one rank this much more.
inline constexpr int kBombTier = kRankCount;

// Each set of ranks once for each kind and strength that it can have, by kind, size and strength.
// A wild card lies where the card that it stands for would.
std::vector<Play> list_wild_plays(Mask hand, const Play* to_beat, bool any_kickers, unsigned wild);

// Some plays of the hand, as a 提示 button offers them.
std::vector<Play> wild_hints(Mask hand, const std::vector<Play>& plays, unsigned wild);

// The likeliest meaning first: bombs, then the other kinds in order, each from its strongest down.
std::vector<Play> wild_readings(Mask cards, bool any_kickers, unsigned wild);

}  // namespace showhand::plays::doudizhu
