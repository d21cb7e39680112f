#include "rankings/ranking.hpp"

#include <stdexcept>

#include "simd/kernel.hpp"

namespace showhand {

bool Ranking::score_block(const Block& block, Strength* out) const {
  const Card *own = block.own.cards, *board = block.board.cards;
  for (std::size_t row = 0; row < block.count; ++row) {
    Hand hand;
    for (int i = 0; i < block.own.width + block.board.width; ++i) {
      const bool is_own = i < block.own.width;
      const Card card = is_own ? *own++ : *board++;
      if (card >= kCardIds) return false;
      is_own ? hand.add(card) : hand.add_to_board(card);
    }
    if (!shape_.admits(hand)) return false;
    out[row] = score(hand);
  }
  return true;
}

bool Ranking::score_masks(const Mask* masks, std::size_t count, Strength* out) const {
  for (std::size_t row = 0; row < count; ++row) {
    const Mask mask = masks[row];
    if (mask & ~shape_.deck || !shape_.counts_fit(size_of(mask), 0)) return false;
    out[row] = score(Hand::of(mask));
  }
  return true;
}

void Ranking::score_dealt(Mask* hands, Mask* boards, std::size_t count, Strength* out) const {
  for (; count % simd::kRowStep; ++count) {
    hands[count] = hands[0];
    if (boards) boards[count] = boards[0];
  }
  for (std::size_t first = 0; first < count; first += simd::kMostRows) {
    const std::size_t rows = std::min(simd::kMostRows, count - first);
    const bool scored = boards ? score_apart(hands + first, boards + first, rows, out + first)
                               : score_masks(hands + first, rows, out + first);
    if (!scored) throw std::logic_error("the core dealt a hand that its ranking refuses");
  }
}

}  // namespace showhand
