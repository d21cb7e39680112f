// The 169 classes of starting hands, and how each fares against each all in.
#pragma once

#include <array>

#include "base/tasks.hpp"
#include "rankings/poker.hpp"

namespace showhand::solver {

inline constexpr int kClasses = kRankCount * kRankCount;
using ByClass = std::array<double, kClasses>;

// A cell of the usual grid: aces first, and suited hands above the diagonal.
constexpr int class_of(int high, int low, bool is_suited) {
  return is_suited ? (kAce - high) * kRankCount + kAce - low
                   : (kAce - low) * kRankCount + kAce - high;
}

constexpr int class_of(Card a, Card b) {
  return class_of(rank_of(std::max(a, b)), rank_of(std::min(a, b)), suit_of(a) == suit_of(b));
}

constexpr int combinations_of(int hand) {
  const int row = hand / kRankCount, column = hand % kRankCount;
  return row == column ? 6 : row < column ? 4 : 12;
}

// The strength of seven cards if flushes did not count.
SHOWHAND_INLINE constexpr Strength strength_of_ranks(Mask cards) {
  return poker_strength(cards, 0x0001'0002'0002'0002);
}

// By one player's class, and then the other's.
struct Matchups {
  std::vector<ByClass> pairs;     // of combinations that share no card
  std::vector<ByClass> equities;  // exact, over those pairs and every board
};

Matchups count_matchups(const Workers& workers);

}  // namespace showhand::solver
