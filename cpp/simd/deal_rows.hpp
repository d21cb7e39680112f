// Many deals at once, through the active kernel.
#pragma once

#include "random/shuffle.hpp"

namespace showhand {

// deal_cards() for `deals` consecutive deal numbers, `count` cards to a row.
void deal_rows(DealId first, std::size_t deals, int count, Card* out);

// sample_cards() for `rows` samples, which start at the first of that deal number.
void sample_rows(DealId first, std::size_t rows, Mask dead, int count, Card* out);

}  // namespace showhand
