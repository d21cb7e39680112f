#include "games/big_two/plays.hpp"

#include <algorithm>
#include <tuple>

#include "base/combinations.hpp"
#include "games/_shared/hints.hpp"
#include "rankings/poker.hpp"

namespace showhand::plays::big_two {
namespace {

int power_of(const Rules& rules, Card card) {
  return 4 * height_of(card) + rules.suit_values[suit_of(card)];
}

// A straight's place, above the suit of its leading card: the deuce where the deuce is high.
int straight_strength(const Rules& rules, Mask cards, int top) {
  int place = top, leading = top;
  const bool is_high = rules.straights == Straights::kDeucesHigh ? top <= kSix
                       : rules.straights == Straights::kTaiwan   ? top == kSix
                                                                 : false;
  if (is_high) place = top == kSix ? kAce + 1 : kAce + 2, leading = kDeuce;
  return 4 * place + rules.suit_values[suit_of(lowest_card(cards & kEverySuit << leading))];
}

// The kind and strength of five cards; the kind is -1 if they are no play.
std::pair<int, int> read_five(const Rules& rules, Mask cards) {
  const Strength poker = poker_strength(cards);
  const auto set_height = [&] { return height_of(make_card(top_rank(major_of(poker)), 0)); };
  switch (Category(poker >> 26)) {
    case Category::kStraight:
      return {kStraight, straight_strength(rules, cards, top_rank(minor_of(poker)))};
    case Category::kStraightFlush:
      return {kStraightFlush, straight_strength(rules, cards, top_rank(minor_of(poker)))};
    case Category::kFullHouse: return {kFullHouse, set_height()};
    case Category::kQuads: return {kQuads, set_height()};
    case Category::kFlush: {
      const int suit = rules.suit_values[suit_of(lowest_card(cards))];
      const int heights = int(minor_of(poker) >> 1 | (minor_of(poker) & 1) << kAce);
      // By rank, the top card and its suit decide; the rest only order two flushes that share it.
      const int lead = rules.flush_by_suit ? suit : 4 * top_rank(heights) + suit;
      return {rules.flushes ? kFlush : -1, lead << kRankCount | heights};
    }
    default: return {-1, 0};
  }
}

}  // namespace

std::optional<Play> read(const Rules& rules, Mask cards) {
  Play play{-1, 0, size_of(cards), {}};
  if (play.size == 5) {
    std::tie(play.kind, play.strength) = read_five(rules, cards);
  } else if (play.size > 0 && play.size <= (rules.triples ? 3 : 2)) {
    if (!(cards & ~(kEverySuit << rank_of(lowest_card(cards))))) play.kind = play.size - 1;
  }
  if (play.kind < 0) return std::nullopt;
  for (int i = 0; cards; cards &= cards - 1) play.cards[i++] = lowest_card(cards);
  std::ranges::sort(play.cards.begin(), play.cards.begin() + std::min(play.size, 5), {},
                    [&](Card card) { return power_of(rules, card); });
  if (play.size < 5) play.strength = power_of(rules, play.cards[play.size - 1]);
  return play;
}

bool beats(const Rules& rules, const Play& play, const Play& other) {
  if (play.kind == other.kind) return play.strength > other.strength;
  if (play.kind < other.kind) return false;
  return (rules.bombs && play.kind >= kQuads) || (other.size == 5 && !rules.like_beats_like);
}

std::vector<Play> list_plays(const Rules& rules, Mask hand, const Play* to_beat) {
  std::vector<Play> found;
  const auto consider = [&](Mask cards) {
    const std::optional<Play> play = read(rules, cards);
    if (play && (!to_beat || beats(rules, *play, *to_beat))) found.push_back(*play);
  };
  for (int size = 1; size <= 3; ++size) {
    for (int rank = 0; rank < kRankCount && (!to_beat || to_beat->size == size); ++rank) {
      for_each_subset(hand & kEverySuit << rank, size, consider);
    }
  }
  if (!to_beat || to_beat->size == 5 || rules.bombs) for_each_subset(hand, 5, consider);
  std::ranges::stable_sort(found, {},
                           [](const Play& play) { return std::pair(play.kind, play.strength); });
  return found;
}

std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays) {
  const HintStyle style{{5, 0, 0}, true, rules.bombs};
  return as_hints(style, hand, plays, rules.bombs ? kQuads : kStraightFlush + 1);
}

}  // namespace showhand::plays::big_two
