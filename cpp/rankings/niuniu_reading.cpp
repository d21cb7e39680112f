#include "rankings/niuniu_reading.hpp"

#include "rankings/niuniu.hpp"

namespace showhand {
namespace {

using enum NiuniuCategory;

// From 1 for the ace to 13 for the king.
int height_of(Card card) { return (rank_of(card) + 1) % kRankCount + 1; }
int points_of(Card card) { return std::min(height_of(card), 10); }

// A bit for each place of the earliest three cards that make a multiple of ten.
unsigned places_of_ten(const Card (&cards)[5]) {
  for (int a = 0; a < 3; ++a) {
    for (int b = a + 1; b < 4; ++b) {
      for (int c = b + 1; c < 5; ++c) {
        const int points = points_of(cards[a]) + points_of(cards[b]) + points_of(cards[c]);
        if (points % 10 == 0) return 1u << a | 1u << b | 1u << c;
      }
    }
  }
  return 0;
}

}  // namespace

Played niuniu_played(const MaskRule& rule, const Hand& hand, Strength strength) {
  Card sorted[5];
  std::copy_n(hand.cards, 5, sorted);
  std::ranges::sort(sorted, std::greater{}, [&](Card card) {
    return height_of(card) << 2 | rule.suit_values[suit_of(card)];
  });
  const bool is_bomb = NiuniuCategory(strength >> kNiuniuCategoryShift) == kBomb;
  const unsigned four = height_of(sorted[0]) == niuniu_leading_height(strength) ? 0b01111 : 0b11110;
  const unsigned first = is_bomb ? four : places_of_ten(sorted);

  Played result{};
  for (const unsigned part : {first, ~first}) {
    for (int place = 0; place < 5; ++place) {
      if (part >> place & 1) result.cards[result.size++] = sorted[place];
    }
  }
  std::ranges::copy(result.cards, result.stands_for);
  return result;
}

}  // namespace showhand
