// A play in the few bytes that a native round needs.
#pragma once

#include "games/_shared/counts.hpp"

namespace showhand::plays {

// Move{} is a pass.
struct Move {
  std::uint64_t cards;  // Counts, but a Mask in Big Two; the game's lister says how they lie
  std::int32_t strength;
  std::uint8_t kind, size;
  std::uint8_t detail;  // the length of a body in 跑得快, and the suit of a straight flush in 掼蛋

  constexpr bool is_pass() const { return size == 0; }
  constexpr bool operator==(const Move&) const = default;
};

constexpr Move make_move(int kind, int strength, int size, std::uint64_t cards, int detail = 0) {
  return {cards, strength, std::uint8_t(kind), std::uint8_t(size), std::uint8_t(detail)};
}

}  // namespace showhand::plays
