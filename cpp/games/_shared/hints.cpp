#include "games/_shared/hints.hpp"

#include <algorithm>
#include <tuple>

namespace showhand::plays {
namespace {

// One of each height that lies in a run of sets of `width` cards.
Counts in_runs(const HintStyle& style, Counts cards, int width) {
  const int length = style.shortest_runs[width - 1];
  const Counts held = at_least(cards, width), ace_and_deuce = one_of(0) + one_of(1);
  Counts line = (held & kUpToAce) << 8;
  if (style.low_runs) line |= held >> 4 * kAceHeight & ace_and_deuce;
  Counts starts = line, covered = 0;
  for (int i = 1; i < length; ++i) starts &= line >> 4 * i;
  for (int i = 0; i < length; ++i) covered |= starts << 4 * i;
  return covered >> 8 | (covered & ace_and_deuce) << 4 * kAceHeight;
}

}  // namespace

std::vector<std::uint32_t> hint_order(const HintStyle& style, Counts hand, int wilds,
                                      std::span<const Hinted> plays) {
  const Counts quads = style.quads_are_bombs ? at_least(hand, 4) : 0;
  const Counts of_other = at_least(style.other_bomb, 1) * 15;
  const bool has_other = style.other_bomb && (hand & of_other) == style.other_bomb;
  // A run that needs a card of a bomb is not worth keeping.
  const Counts unarmed = ~(quads * 15 | (has_other ? of_other : 0));
  Counts runs[3];
  for (int width = 1; width <= 3; ++width) runs[width - 1] = in_runs(style, hand & unarmed, width);

  std::vector<std::tuple<std::uint64_t, Counts, std::uint32_t>> keys;
  keys.reserve(plays.size());
  for (const Hinted& play : plays) {
    const Counts left = hand - play.cards, kept = at_least(left, 1);
    int spoiled = total_of(quads & ~at_least(left, 4) & (play.bomb ? kept : kOneOfEach));
    spoiled += has_other && (play.cards & of_other) && !(play.bomb && !(left & of_other));
    const int split = total_of(hand & (at_least(play.cards, 1) & kept) * 15);
    int cut_off = 0;
    for (int width = 1; width <= 3; ++width) {
      if (!(runs[width - 1] * 15 & play.cards)) continue;
      const Counts exactly = at_least(left, width) & ~at_least(left, width + 1);
      cut_off += total_of(exactly & runs[width - 1] & ~in_runs(style, left & unarmed, width));
    }
    std::uint64_t key = left || play.wilds < wilds;
    const auto then = [&](int bits, int value) { key = key << bits | std::uint64_t(value); };
    then(6, play.bomb), then(4, spoiled), then(4, play.wilds), then(6, split), then(4, cut_off);
    then(6, play.kind), then(6, total_of(play.cards) + play.wilds), then(24, play.strength);
    keys.emplace_back(key, play.cards, std::uint32_t(keys.size()));
  }
  std::sort(keys.begin(), keys.end());
  std::vector<std::uint32_t> order(keys.size());
  std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<2>(key); });
  return order;
}

}  // namespace showhand::plays
