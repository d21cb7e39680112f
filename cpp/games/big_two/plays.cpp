#include "games/big_two/plays.hpp"

#include <algorithm>
#include <memory>
#include <tuple>

#include "games/_shared/hints.hpp"
#include "games/big_two/lister.hpp"

namespace showhand::plays::big_two {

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

std::vector<Play> list_plays(const Rules& rules, Mask hand, const Play* to_beat) {
  std::vector<Play> found;
  const Move target =
      to_beat ? make_move(to_beat->kind, to_beat->strength, to_beat->size, 0) : Move{};
  const auto room = std::unique_ptr<Move[]>(new Move[room_for(size_of(hand))]);
  Lister(rules, hand, target, room.get(), [&](const Move& move) {
    found.push_back(*read(rules, move.cards));
  }).list();
  return found;
}

std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays) {
  const HintStyle style{{5, 0, 0}, true, rules.bombs};
  return as_hints(style, hand, plays, rules.bombs ? kQuads : kStraightFlush + 1);
}

}  // namespace showhand::plays::big_two
