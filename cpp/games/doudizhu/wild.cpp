#include "games/doudizhu/wild.hpp"

#include <tuple>

#include "games/_shared/suits.hpp"
#include "games/doudizhu/wild_lister.hpp"

namespace showhand::plays::doudizhu {
namespace {

// All the bits of the count at each of these heights.
Counts at_heights(unsigned heights) {
  Counts counts = 0;
  for (; heights; heights &= heights - 1) counts |= 15 * one_of(std::countr_zero(heights));
  return counts;
}

// The run, with wild cards in its gaps from the lower rank up, and then the rest.
Play lay_out(const Move& move, const Suits& suits, Counts wild) {
  Play play{move.kind, move.strength, move.size, {}};
  Counts left = move.cards;
  const auto take = [&](int height) {
    const Card card = suits.card(height, count_of(move.cards - left, height));
    left -= one_of(height);
    return card;
  };
  int place = 0;
  if (move.kind != kRocket) {
    const Form& form = kForms[move.kind];
    const int top = move.kind == kBomb ? (move.strength + kBombTier) % kBombTier : move.strength;
    std::uint32_t gaps = 0;
    for (int height = top - move.size / form.cards_a_rank() + 1; height <= top; ++height) {
      for (int i = 0; i < form.width; ++i, ++place) {
        if (count_of(left, height)) {
          play.cards[place] = take(height);
        } else {
          gaps |= 1u << place;
        }
      }
    }
    for (; gaps; gaps &= gaps - 1)
      play.cards[std::countr_zero(gaps)] = take(lowest_height(left & wild));
  }
  while (left) play.cards[place++] = take(lowest_height(left));
  return play;
}

// The plays that `ask` gets from a WildLister, each with the hand's lowest suits.
template <class Ask>
std::vector<Play> laid_out(Mask hand, bool any_kickers, unsigned wild, Ask ask) {
  const Suits suits(hand);
  const Counts wilds = at_heights(wild);
  std::vector<Play> found;
  ask(WildLister(suits.counts(), any_kickers, wild,
                 [&](const Move& move) { found.push_back(lay_out(move, suits, wilds)); }));
  return found;
}

}  // namespace

std::vector<Play> list_wild_plays(Mask hand, const Play* to_beat, bool any_kickers, unsigned wild) {
  return laid_out(hand, any_kickers, wild, [&](auto lister) {
    to_beat ? lister.answers({to_beat->kind, to_beat->strength, to_beat->size}) : lister.leads();
  });
}

std::vector<Play> wild_hints(Mask hand, const std::vector<Play>& plays, unsigned wild) {
  const Counts natural = ~at_heights(wild);
  const Counts held = counts_of(hand);
  return as_hints(kHintStyle, held & natural, total_of(held & ~natural), plays, [&](const Play& p) {
    const int strength = p.strength + kBombTier;
    const int bomb = p.kind == kRocket ? 4 : p.kind == kBomb ? 1 + strength / kBombTier : 0;
    const Counts cards = counts_of(p);
    return Hinted{p.kind, strength, cards & natural, bomb, total_of(cards & ~natural)};
  });
}

std::vector<Play> wild_readings(Mask cards, bool any_kickers, unsigned wild) {
  auto found =
      laid_out(cards, any_kickers, wild, [&](auto lister) { lister.of_size(size_of(cards)); });
  const auto place = [](const Play& play) {
    return std::tuple(play.kind != kBomb, play.kind, -play.strength);
  };
  std::sort(found.begin(), found.end(),
            [&](const Play& a, const Play& b) { return place(a) < place(b); });
  return found;
}

}  // namespace showhand::plays::doudizhu
