#include "games/_shared/hints.hpp"

#include "games/guandan/plays.hpp"

namespace showhand::plays::guandan {
namespace {

// A bit for each suit in which the cards have a straight flush.
constexpr Mask flush_suits(Mask cards) {
  return (in_straight_flushes(cards) + kFullDeck) >> kRankCount & kEverySuit;
}

}  // namespace

std::vector<Play> hints(Rules rules, TwoDecks hand, const std::vector<Play>& plays) {
  constexpr HintStyle kStyle{.shortest_runs = {5, 3, 2},
                             .low_runs = true,
                             .other_bomb = 2 * (one_of(kSmallJoker) + one_of(kBigJoker))};
  const Card wild = rules.wild();
  const TwoDecks natural = hand.among(~bit_of(wild));
  const Mask flushes = flush_suits(natural.once);
  const Counts held = counts_of(natural.once) + counts_of(natural.twice);
  const Counts of_flushes = at_least(counts_of(in_straight_flushes(natural.once)), 1) * 15;
  Counts counted[kCardIds];
  for (Card card = 0; card < kCardIds; ++card) counted[card] = one_of(height_of(card));
  counted[wild] = 0;
  return as_hints(kStyle, held, hand.size() - natural.size(), plays, [&](const Play& play) {
    // Of a trio's pairs the lowest goes first, which a level card's is not, and the deuce's is.
    const int carried = play.kind == kTrioWithPair ? rules.height(play.cards[3]) : 0;
    Hinted hinted{play.kind, 16 * play.strength + carried, 0, power(play.kind, play.size)};
    const auto cards = std::span(play.cards).first(play.size);
    for (Card card : cards) hinted.cards += counted[card], hinted.wilds += card == wild;
    if (play.kind != kStraightFlush && (hinted.cards & of_flushes)) {
      TwoDecks taken;
      for (Card card : cards) taken.add({kCardBits.of[card], 0});
      const Mask left = (natural.once & ~taken.once) | (natural.twice & ~taken.twice);
      hinted.spoiled = size_of(flushes & ~flush_suits(left));
    }
    return hinted;
  });
}

}  // namespace showhand::plays::guandan
