// Singles, pairs and tractors. All the cards given to one call are of one suit of the order.
#pragma once

#include <array>
#include <vector>

#include "base/two_decks.hpp"
#include "games/shengji/order.hpp"

namespace showhand::shengji {

// How many tractors there are of each length, in pairs.
using Tractors = std::array<std::uint8_t, kStepCount + 1>;

struct Unit {
  int pairs;  // 0 for a single
  int top;    // the step of its highest card
  TwoDecks cards;
};

// What a lead asks of the other plays.
struct Shape {
  int suit, size;
  int pairs;    // those in tractors too
  int longest;  // the pairs in its longest unit
  Tractors tractors;
};

Shape shape_of(const Order& order, TwoDecks lead);

// Split with the longest tractor first; the longest and then the highest unit comes first.
std::vector<Unit> units_of(const Order& order, TwoDecks cards);

// Whether all these tractors can be made at once, from a pair of each card in `pairs`.
bool makes(const Order& order, Mask pairs, Tractors tractors);

// The top step of the highest unit of `length` pairs that leaves `others` to be made, or -1.
int highest(const Order& order, TwoDecks cards, int length, const Tractors& others = {});

}  // namespace showhand::shengji
