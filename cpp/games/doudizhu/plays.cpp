#include "games/doudizhu/plays.hpp"

#include "games/_shared/suits.hpp"
#include "games/doudizhu/lister.hpp"

namespace showhand::plays::doudizhu {
namespace {

// The plays that `ask` gets from a Lister, each with the hand's lowest suits.
template <class Ask>
std::vector<Play> with_suits(Mask hand, bool any_kickers, Ask ask) {
  const Suits suits(hand);
  std::vector<Play> found;
  found.reserve(128);
  ask(Lister(suits.counts(), any_kickers, [&](const Brief& brief, Counts main, Counts attached) {
    Play& play = found.emplace_back();
    play.kind = brief.kind, play.strength = brief.strength, play.size = brief.size;
    suits.write(main, attached, play.cards.data());
  }));
  return found;
}

}  // namespace

std::vector<Play> list_plays(Mask hand, const Play* to_beat, bool any_kickers) {
  return with_suits(hand, any_kickers, [&](auto lister) {
    to_beat ? lister.answers({to_beat->kind, to_beat->strength, to_beat->size}) : lister.leads();
  });
}

std::vector<Play> hints(Mask hand, const std::vector<Play>& plays) {
  return as_hints(kHintStyle, hand, plays, kBomb);
}

std::vector<Play> readings(Mask cards, bool any_kickers) {
  return with_suits(cards, any_kickers, [&](auto lister) { lister.of_size(size_of(cards)); });
}

}  // namespace showhand::plays::doudizhu
