#include "rankings/ranking.hpp"

namespace showhand {

bool Ranking::score_each(const Mask* masks, std::size_t count, Strength* out) const {
  for (std::size_t row = 0; row < count; ++row) {
    const Mask mask = masks[row];
    if (mask & ~shape_.deck || !shape_.counts_fit(size_of(mask), 0)) return false;
    out[row] = score(Hand::of(mask));
  }
  return true;
}

}  // namespace showhand
