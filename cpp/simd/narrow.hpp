// Turns a block of any matrix into the packed bytes that the kernels read.
#pragma once

#include "simd/matrix.hpp"

namespace showhand {

inline constexpr std::size_t kMostNarrowed = 7;  // columns; hole cards and a board come apart

// Takes up to simd::kMostRows rows, and may write simd::kOverread bytes past the last. A value that
// is no card id, such as 256 or a negative number, becomes a byte that is none.
void narrow_rows(const Matrix& matrix, std::size_t first, std::size_t count, Card* out);

}  // namespace showhand
