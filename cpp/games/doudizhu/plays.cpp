#include "games/doudizhu/plays.hpp"

#include "games/doudizhu/lister.hpp"

namespace showhand::plays::doudizhu {
namespace {

// The plays that `ask` gets from a Lister, each with the hand's lowest suits.
template <class Ask>
std::vector<Play> with_suits(Mask hand, bool any_kickers, Ask ask) {
  Counts counts = 0;
  Card cards[kHeights][kSuitCount];
  for (; hand; hand &= hand - 1) {
    const Card card = lowest_card(hand);
    const int height = height_of(card);
    cards[height][count_of(counts, height)] = card;
    counts += one_of(height);
  }
  std::vector<Play> found;
  found.reserve(128);
  ask(Lister(counts, any_kickers, [&](const Brief& brief, Counts main, Counts attached) {
    Play& play = found.emplace_back();
    play.kind = brief.kind, play.strength = brief.strength, play.size = brief.size;
    Card* next = play.cards.data();
    Counts used = 0;
    for (Counts part : {main, attached}) {
      while (part) {
        const int height = lowest_height(part);
        *next++ = cards[height][count_of(used, height)];
        part -= one_of(height), used += one_of(height);
      }
    }
  }));
  return found;
}

}  // namespace

std::vector<Play> list_plays(Mask hand, const Play* to_beat, bool any_kickers) {
  return with_suits(hand, any_kickers, [&](auto lister) {
    to_beat ? lister.answers({to_beat->kind, to_beat->strength, to_beat->size}) : lister.leads();
  });
}

std::vector<Play> readings(Mask cards, bool any_kickers) {
  return with_suits(cards, any_kickers, [&](auto lister) { lister.of_size(size_of(cards)); });
}

}  // namespace showhand::plays::doudizhu
