// The loop of score_cards(), for any number that can be worked out from a hand.
#pragma once

#include "base/tasks.hpp"
#include "simd/matrix.hpp"
#include "simd/score_block.hpp"

namespace showhand {

// As score_block(): it must return false if the shape refuses a hand.
using BlockScorer = std::function<bool(const Block&, Strength*)>;

void score_in_blocks(const Shape& shape, const BlockScorer& scorer, const Matrix& own,
                     const Matrix& board, Strength* out, const Workers& workers,
                     std::size_t first_row = 0);

}  // namespace showhand
