// The 2-3-5 of 赢三张, which beats trips.
#pragma once

#include "base/cards.hpp"

namespace showhand {

// The exception to "higher wins": strengths below `weak_end` beat those in the strong range.
struct Upset {
  Strength weak_end = 0, strong_begin = 0, strong_end = 0;

  int compare(Strength a, Strength b) const {
    const int order = (a > b) - (a < b);
    if (a >= weak_end && b >= weak_end) [[likely]]
      return order;
    const Strength strong = a > b ? a : b;
    return strong_begin <= strong && strong < strong_end ? -order : order;
  }
};

}  // namespace showhand
