// How each hold'em hand's equity against one random hand is spread over the rivers to come.
#pragma once

#include "rankings/ranking.hpp"

namespace showhand::odds {

// `board` has three or four cards. `out` has `bins` shares for each pair of card ids a < b, in the
// row b * (b - 1) / 2 + a; they are zeros if the board holds a or b.
void equity_histograms(const Ranking& poker, Mask board, std::size_t bins, double* out);

}  // namespace showhand::odds
