// The best ways to set thirteen cards in 十三支.
#pragma once

#include <array>
#include <vector>

#include "base/cards.hpp"

namespace showhand::plays::chinese_poker {

// What is won against one opponent beside a unit for each row.
struct Stakes {
  double majority, sweep;                         // for two rows or three; for all three
  std::array<std::array<double, 10>, 3> bonuses;  // for winning a row, by row and category
};

struct Arrangement {
  std::array<Mask, 3> rows;  // front, middle, back
  double value;
};

// The `count` legal arrangements of highest value, best first; docs/games/chinese-poker.md gives
// the measure. Of those whose rows are equally strong, only one is given.
std::vector<Arrangement> best_arrangements(Mask hand, const Stakes& stakes, std::size_t count);

}  // namespace showhand::plays::chinese_poker
