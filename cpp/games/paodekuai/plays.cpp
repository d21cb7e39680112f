#include "games/paodekuai/plays.hpp"

#include <algorithm>
#include <functional>

#include "games/_shared/hints.hpp"
#include "games/_shared/suits.hpp"
#include "games/paodekuai/lister.hpp"

namespace showhand::plays::paodekuai {
namespace {

// What a Lister finds, each with the hand's lowest suits.
std::vector<Play> with_suits(const Rules& rules, Mask hand, bool whole_hand, bool last,
                             const Body* to_beat) {
  const Suits suits(hand);
  std::vector<Play> found;
  found.reserve(whole_hand ? 4 : 128);
  Lister(rules, suits.counts(), whole_hand, last, [&](const Move& move, Counts body) {
    Play& play = found.emplace_back();
    play.kind = move.kind, play.strength = move.strength, play.size = move.size;
    suits.write(body, move.cards - body, play.cards.data());
  }).list(to_beat);
  return found;
}

}  // namespace

std::vector<Play> list_plays(const Rules& rules, Mask hand, const Body* to_beat) {
  return with_suits(rules, hand, false, true, to_beat);
}

std::vector<Play> readings(const Rules& rules, Mask cards, bool last) {
  const Rules splitting{rules.ace_bomb, rules.four_with_three, false};
  std::vector<Play> found = with_suits(splitting, cards, true, last, nullptr);
  std::ranges::stable_sort(found, std::greater{}, &Play::strength);
  return found;
}

bool beats(const Body& play, const Body& other) {
  if (family_of(play.kind) != family_of(other.kind)) return play.kind == kBomb;
  return play.length == other.length && play.strength > other.strength;
}

std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays) {
  const HintStyle style{.shortest_runs = {5, 2, 2}, .other_bomb = rules.ace_bomb ? kThreeAces : 0};
  return as_hints(style, hand, plays, kBomb);
}

}  // namespace showhand::plays::paodekuai
