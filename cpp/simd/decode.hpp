// Categories and rank classes for a column of strengths, whatever its integer type and stride.
#pragma once

#include "rankings/ranking.hpp"
#include "simd/matrix.hpp"

namespace showhand {

// These return the first row that holds no strength, or the number of rows if all do.
std::size_t decode_categories(const Ranking& ranking, const Matrix& strengths, std::uint8_t* out);
std::size_t decode_rank_classes(const Matrix& strengths, std::uint16_t* out);

}  // namespace showhand
