// Scores arrays of hands, whatever their integer type and strides.
#pragma once

#include <vector>

#include "base/tasks.hpp"
#include "rankings/ranking.hpp"

namespace showhand {

// A caller's two-dimensional array of integers in native byte order. Strides are in bytes.
struct Matrix {
  const char* data = nullptr;
  std::size_t rows = 0, columns = 0;
  std::ptrdiff_t row_stride = 0, column_stride = 0;
  int item_size = 1;
  bool is_signed = false;

  // One row as card ids; a CardError names the first value that is none.
  std::vector<Card> checked_row(std::size_t row) const;
};

// These throw a CardError that names the first bad row, and then `out` holds nothing of use.
// `board` has no columns, or as many rows as `own`; `masks` has one column of eight bytes.
void score_cards(const Ranking& ranking, const Matrix& own, const Matrix& board, Strength* out,
                 const Workers& workers);
void score_masks(const Ranking& ranking, const Matrix& masks, Strength* out,
                 const Workers& workers);

}  // namespace showhand
