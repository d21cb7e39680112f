#include "simd/decode.hpp"

#include "lanes/blocks.hpp"
#include "rankings/rank_classes.hpp"

namespace showhand {
namespace {

// `decode` gives a strength's code, or a negative number.
template <class Code, class Decode>
std::size_t one_by_one(const Matrix& strengths, std::size_t first, Code* out, Decode decode) {
  for (std::size_t row = first; row < strengths.rows; ++row) {
    const std::uint64_t value = strengths.value(row);
    const int code = value >> 32 ? -1 : decode(Strength(value));
    if (code < 0) return row;
    out[row] = Code(code);
  }
  return strengths.rows;
}

// Returns how many rows are done. A block is checked at its end, and a bad one left undone. No
// strength of poker has its top bit set, so a negative number matches none.
template <class T, class Code>
std::size_t by_blocks(const Matrix& strengths, const RankClasses& table, const Code* codes,
                      Code* __restrict out) {
  const std::size_t whole = strengths.rows / simd::kRowStep * simd::kRowStep;
  const std::ptrdiff_t stride = strengths.row_stride;
  const char* at = strengths.data;
  for (std::size_t first = 0; first < whole; first += simd::kRowStep) {
    T wrong = 0;
    for (std::size_t i = 0; i < simd::kRowStep; ++i, at += stride) {
      T value;
      std::memcpy(&value, at, sizeof value);
      const std::size_t slot = table.slot_of(Strength(value));
      wrong |= value ^ table.strengths[slot];
      out[first + i] = codes[slot];
    }
    if (wrong) return first;
  }
  return whole;
}

template <class Code>
std::size_t look_up(const Matrix& strengths, const RankClasses& table, const Code* codes,
                    Code* out) {
  const std::size_t done = strengths.is_swapped || strengths.item_size < 4 ? 0
                           : strengths.item_size == 4
                               ? by_blocks<std::uint32_t>(strengths, table, codes, out)
                               : by_blocks<std::uint64_t>(strengths, table, codes, out);
  return one_by_one(strengths, done, out, [&](Strength strength) {
    const std::size_t slot = table.slot_of(strength);
    return table.strengths[slot] == strength ? int(codes[slot]) : -1;
  });
}

bool gives_poker_strengths(const Ranking& ranking) {
  const MaskRule* rule = ranking.mask_rule();
  return rule && (rule->kind == MaskRule::kPoker || rule->kind == MaskRule::kOmaha) &&
         ranking.shape().size.fewest >= 5;
}

}  // namespace

std::size_t decode_categories(const Ranking& ranking, const Matrix& strengths, std::uint8_t* out) {
  if (!gives_poker_strengths(ranking)) {
    return one_by_one(strengths, 0, out, [&](Strength each) { return ranking.category(each); });
  }
  const RankClasses& table = RankClasses::get();
  return look_up(strengths, table, table.categories, out);
}

std::size_t decode_rank_classes(const Matrix& strengths, std::uint16_t* out) {
  const RankClasses& table = RankClasses::get();
  return look_up(strengths, table, table.classes, out);
}

}  // namespace showhand
