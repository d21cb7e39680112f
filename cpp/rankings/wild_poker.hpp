// High poker with wild cards or several decks, where a mask cannot hold a hand.
#pragma once

#include "rankings/ranking.hpp"

namespace showhand {

// Jokers are in the deck only when they are wild.
std::unique_ptr<Ranking> make_wild_poker(int decks, Mask wild, bool partial);

}  // namespace showhand
