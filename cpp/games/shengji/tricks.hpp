// A trick of 升级: what must follow a lead, which play wins, and whether a throw stands.
// A lead is one or more cards of one suit of the order.
#pragma once

#include <optional>
#include <span>

#include "games/shengji/units.hpp"

namespace showhand::shengji {

enum class Breach { kNone, kSuit, kTractor, kPair };

// The plays with which a hand may follow: all of `forced`, and `size` cards of `pool`, among which
// are `pairs` pairs or more that make the `tractors`. The hand has as many cards as were led.
struct Duty {
  Duty(const Order& ranking, const Shape& led, TwoDecks hand);

  // For as many of the hand's cards as were led.
  Breach breach(TwoDecks play) const;

  // The number of plays, and each by its index. The hand has at most kMostCounted cards.
  std::uint64_t count() const;
  TwoDecks at(std::uint64_t index) const;

  // The play that keeps best to the front of `wishes`, which is the hand in some order.
  TwoDecks preferred(std::span<const Card> wishes) const;

  Order order;
  TwoDecks forced, pool;
  int size, pairs = 0;
  Tractors tractors{};
};

inline constexpr int kMostCounted = 33;

// How high a play of the lead's size stands in the trick; -1 if it does not compete.
int strength(const Order& order, const Shape& led, TwoDecks play);

// The index of the winning play. The first is the lead, and all are of one size.
std::size_t winner(const Order& order, std::span<const TwoDecks> plays);

// The shortest and then lowest unit of a throw that one of the other hands can beat, if any.
std::optional<Unit> beatable(const Order& order, TwoDecks lead, std::span<const TwoDecks> hands);

}  // namespace showhand::shengji
