#include "odds/question.hpp"

#include "base/combinations.hpp"

namespace showhand::odds {
namespace {

std::vector<Combo> live_combos(const Range& range, Mask known) {
  std::vector<Combo> live(range.combos.size());
  std::size_t count = 0;
  for (const Combo& combo : range.combos) live[count] = combo, count += !(combo.cards & known);
  live.resize(count);
  // Only proportions matter, and products of ten tiny weights would vanish.
  if (std::ranges::find(live, 1.0, &Combo::weight) == live.end()) {
    const double heaviest = std::ranges::max(live, {}, &Combo::weight).weight;
    for (Combo& combo : live) combo.weight /= heaviest;
  }
  return live;
}

}  // namespace

Range::Range(std::vector<Combo> in_any_order) : combos(std::move(in_any_order)) {
  std::ranges::sort(combos, {}, &Combo::cards);
  for (const Combo& combo : combos) cards |= combo.cards;
  is_any_two = std::ranges::count(combos, 1.0, &Combo::weight) == kPairCount;
}

bool Question::ranges_are_live() const {
  const auto is_live = [&](const Combo& combo) { return !(combo.cards & known_); };
  return game_.cards == 2 && std::all_of(ranges_, ranges_ + players_, [&](const Range* range) {
           return !range || range->is_any_two ||
                  (!(range->cards & ~game_.deck) && std::ranges::any_of(range->combos, is_live));
         });
}

std::optional<Spot> Question::spot(bool listed) const {
  Spot spot{game_.high, game_.low, std::vector<Player>(players_), board_, dead_, board_missing()};
  int lists = 0;
  bool has_certainty = false;
  for (int p = 0; p < players_; ++p) {
    Player& player = spot.players[p];
    const int missing = hand_size() - size_of(hands_[p]);
    if (ranges_[p] && !ranges_[p]->is_any_two) {
      player.combos = live_combos(*ranges_[p], known_);
    } else if (listed && missing) {
      for_each_subset(
          game_.deck & ~known_, missing, [&](Mask cards) { player.combos.push_back({cards, 1}); },
          hands_[p]);
    } else {
      player = {{{hands_[p], 1}}, missing};
      continue;
    }
    ++lists, has_certainty |= player.combos.size() == 1;
  }
  if (has_certainty && lists > 1) return std::nullopt;
  return spot;
}

}  // namespace showhand::odds
