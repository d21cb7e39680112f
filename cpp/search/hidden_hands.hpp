// Deals the cards that a seat of a trick game has not seen.
#pragma once

#include <algorithm>

#include "base/errors.hpp"
#include "envs/tricks.hpp"
#include "random/fast_random.hpp"

namespace showhand::tricks {

inline void require_possible(bool possible) {
  if (!possible) throw ShowhandError("this is not the view of a seat that is to act");
}

// The `count` cards of least cost(bit), the lower of equals. There must be that many.
template <class Cost>
TwoDecks cheapest(TwoDecks cards, int count, Cost cost) {
  std::array<std::pair<int, Mask>, 2 * kCardIds> costs;
  auto end = costs.begin();
  each_card(cards, [&](Mask card) { *end++ = {cost(card), card}; });
  std::partial_sort(costs.begin(), costs.begin() + count, end);
  TwoDecks chosen;
  for (int i = 0; i < count; ++i) chosen.add({costs[i].second, 0});
  return chosen;
}

// A holder is a seat, or after the seats a kitty.
template <int kMostHolders>
struct HiddenHands {
  using Hands = std::array<TwoDecks, kMostHolders>;

  TwoDecks out;  // all that has not been played
  Hands known{};
  std::array<int, kMostHolders> sizes{};    // with the known cards
  std::array<Mask, kMostHolders> barred{};  // what a holder has shown that it lacks

  // A deal that fits all that, stirred by Metropolis swaps: each unit of doubt(holder, hand) halves
  // its chance. That is the place for what bids suggest and do not prove.
  template <class Doubt>
  Hands deal(FastRandom& random, int swaps, Doubt doubt) const {
    Dealt dealt = first_deal(random);
    Hands hands = known;
    for (int i = 0; i < dealt.count; ++i) hands[dealt.holders[i]].add({dealt.cards[i], 0});
    std::array<int, kMostHolders> doubts{};
    for (int holder = 0; holder < kMostHolders; ++holder) {
      if (sizes[holder]) doubts[holder] = doubt(holder, hands[holder]);
    }
    for (; dealt.count && swaps; --swaps) {
      const std::uint64_t word = random.next();
      const auto i = (word >> 48) * dealt.count >> 16,
                 j = (word >> 32 & 0xFFFF) * dealt.count >> 16;
      const int one = dealt.holders[i], other = dealt.holders[j];
      const Mask given = dealt.cards[i], got = dealt.cards[j];
      if (one == other || barred[one] & got || barred[other] & given) continue;
      TwoDecks first = without(hands[one], {given, 0}), second = without(hands[other], {got, 0});
      first.add({got, 0}), second.add({given, 0});
      const int of_first = doubt(one, first), of_second = doubt(other, second);
      const int rise = of_first + of_second - doubts[one] - doubts[other];
      if (rise > std::countr_zero(std::uint32_t(word))) continue;
      hands[one] = first, hands[other] = second, doubts[one] = of_first, doubts[other] = of_second;
      std::swap(dealt.cards[i], dealt.cards[j]);
    }
    return hands;
  }

 private:
  struct Dealt {
    std::array<Mask, 2 * kCardIds> cards;
    std::array<int, 2 * kCardIds> holders;
    std::array<int, kMostHolders> room;
    int count = 0;
  };

  Dealt first_deal(FastRandom& random) const {
    Dealt dealt;
    TwoDecks unseen = out;
    int spaces = 0;
    for (int holder = 0; holder < kMostHolders; ++holder) {
      spaces += dealt.room[holder] = sizes[holder] - known[holder].size();
      require_possible(dealt.room[holder] >= 0 && unseen.holds(known[holder]));
      unseen = without(unseen, known[holder]);
    }
    require_possible(spaces == unseen.size());
    each_card(unseen, [&](Mask card) {
      std::array<int, kMostHolders> upto;
      int open = 0, holder = 0;
      for (int h = 0; h < kMostHolders; ++h) upto[h] = open += barred[h] & card ? 0 : dealt.room[h];
      if (open) {
        for (const int place = int(random.below(open)); upto[holder] <= place;) ++holder;
      } else {
        unsigned tried = 0;
        holder = make_room(dealt, card, tried);
        require_possible(holder >= 0);
      }
      dealt.cards[dealt.count] = card, dealt.holders[dealt.count++] = holder, --dealt.room[holder];
    });
    return dealt;
  }

  // A holder with room for the card, once others have been passed along; or -1.
  int make_room(Dealt& dealt, Mask card, unsigned& tried) const {
    for (int holder = 0; holder < kMostHolders; ++holder) {
      if (barred[holder] & card || tried >> holder & 1) continue;
      if (dealt.room[holder]) return holder;
      tried |= 1u << holder;
      for (int i = 0; i < dealt.count; ++i) {
        if (dealt.holders[i] != holder) continue;
        if (const int other = make_room(dealt, dealt.cards[i], tried); other >= 0) {
          dealt.holders[i] = other, --dealt.room[other], ++dealt.room[holder];
          return holder;
        }
      }
    }
    return -1;
  }
};

}  // namespace showhand::tricks
