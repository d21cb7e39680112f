// The kernels of evaluate_many, compare_many and category_many.
#pragma once

#include "gpu/arrays.hpp"
#include "gpu/scoring.hpp"
#include "rankings/mask_category.hpp"

namespace showhand::gpu {

// The rows from `done` on, two to a thread. `hands` holds masks if it is flat.
extern "C" __global__ void score(const __grid_constant__ Ranking ranking, Array hands, Array boards,
                                 std::int64_t done, std::int64_t rows, Strength* out,
                                 Refusal refusal) {
  const std::int64_t first = done + 2 * thread_index(), last = first + 1 < rows ? first + 1 : first;
  if (first >= rows) return;
  const Rules& rules = ranking.rules;
  const auto read = [&](std::int64_t row, Mask& own, Mask& board) {
    own = hands.is_flat() ? hands.value(row) : hands.mask(row), board = boards.mask(row);
    const int size = std::popcount(own | board);
    const bool fits = hands.is_flat() ? rules.fewest <= size && size <= rules.most
                                      : size == hands.cards + boards.cards;
    return fits && !((own | board) & ~rules.deck);
  };
  Mask a, a_board, b, b_board;
  if (!read(first, a, a_board) || !read(last, b, b_board)) return void(*refusal = last + 1);
  const TwoStrengths found = ranking.score(a, a_board, b, b_board);
  out[first] = found.first, out[last] = found.second;
}

// Plain poker on packed rows of seven bytes. Four rows are seven whole words, which a thread takes.
extern "C" __global__ void score_sevens(const std::uint32_t* __restrict__ words, std::int64_t fours,
                                        uint4* __restrict__ out, Refusal refusal) {
  const std::int64_t four = thread_index();
  if (four >= fours) return;
  std::uint32_t all_ids = 0;
  Mask masks[4]{};
#pragma unroll
  for (int word = 0; word < 7; ++word) {
    const std::uint32_t ids = words[7 * four + word];
    const std::uint32_t bits = (ids << 4 & 0x30303030) | (ids >> 2 & 0x0F0F0F0F);
    all_ids |= ids;
#pragma unroll
    for (int byte = 0; byte < 4; ++byte) {
      // A dot product picks the byte, and leaves the logic unit, which is the busy one, alone.
      masks[(4 * word + byte) / 7] |= Mask{1} << __dp4a(bits, 1u << 8 * byte, 0u);
    }
  }
  std::uint32_t wrong = all_ids & 0xC0C0C0C0;
  const auto score_two = [&](Mask a, Mask b) -> TwoStrengths {
    const lanes::Suits<V> cards = load_suits(a, b), shortfall = lanes::short_of_four(cards);
    wrong |= and_not(lanes::Repeats(cards).any, V(kAllRanks)).x |
             (lanes::short_of_sixteen(shortfall) ^ V(16 - 7)).x;
    return lanes::score<MaskRule::kPoker>({}, cards, shortfall);
  };
  const TwoStrengths low = score_two(masks[0], masks[1]), high = score_two(masks[2], masks[3]);
  out[four] = {low.first, low.second, high.first, high.second};
  if (wrong) *refusal = 4 * four + 4;
}

extern "C" __global__ void compare(Ranking ranking, const Strength* a, const Strength* b,
                                   std::int64_t rows, std::int8_t* out, Refusal) {
  const std::int64_t row = thread_index();
  if (row < rows) out[row] = std::int8_t(ranking.rules.upset.compare(a[row], b[row]));
}

// A value above `most` is negative or has over 32 bits.
extern "C" __global__ void categorise(const __grid_constant__ Ranking ranking, Array strengths,
                                      std::uint64_t most, std::int64_t rows, std::uint8_t* out,
                                      Refusal refusal) {
  const std::int64_t row = thread_index();
  if (row >= rows) return;
  const Rules& rules = ranking.rules;
  const std::uint64_t value = strengths.value(row), place = value >> kThreeCardPlaceShift;
  const auto* classes = rules.fewest < 5 ? nullptr : static_cast<const RankClasses*>(ranking.table);
  const int code = value > most          ? -1
                   : rules.is_three_card ? (place < 8 ? rules.three_card_categories[place] : -1)
                                         : mask_category(rules.rule, classes, Strength(value));
  out[row] = std::uint8_t(code);
  if (code < 0) *refusal = row + 1;
}

}  // namespace showhand::gpu
