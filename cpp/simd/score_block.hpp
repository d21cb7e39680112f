// Scores a block of hands: with the active kernel if it knows the ranking, or else one by one.
#pragma once

#include "rankings/ranking.hpp"

namespace showhand {

// Hands as rows of card ids, which nothing has checked yet and which another thread may be writing.
// They are laid out as simd::Kernel::to_masks needs.
struct Block {
  struct Rows {
    const Card* cards = nullptr;
    int width = 0;
  };

  std::size_t count;
  Rows own, board;
};

// These check every hand, and return false if the ranking's shape refuses one. The number of hands
// is a multiple of simd::kRowStep, up to simd::kMostRows.
bool score_block(const Ranking& ranking, const Block& block, Strength* out);
bool score_mask_block(const Ranking& ranking, const Mask* masks, std::size_t count, Strength* out);

// For any number of hands that the core dealt itself. `boards` is null unless they are kept apart.
// All three arrays must be long enough to be padded to a multiple of simd::kRowStep.
void score_dealt(const Ranking& ranking, Mask* hands, Mask* boards, std::size_t count,
                 Strength* out);

}  // namespace showhand
