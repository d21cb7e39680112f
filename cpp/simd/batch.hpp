// Scores arrays of hands, whatever their integer type and strides.
#pragma once

#include "base/tasks.hpp"
#include "rankings/ranking.hpp"
#include "simd/matrix.hpp"

namespace showhand {

// These throw a CardError that names the first bad row, and then `out` holds nothing of use.
// `board` has no columns, or as many rows as `own`; `masks` has one column of eight bytes. For a
// piece of a longer batch, messages count rows from `first_row`.
void score_cards(const Ranking& ranking, const Matrix& own, const Matrix& board, Strength* out,
                 const Workers& workers, std::size_t first_row = 0);
void score_masks(const Ranking& ranking, const Matrix& masks, Strength* out, const Workers& workers,
                 std::size_t first_row = 0);

}  // namespace showhand
