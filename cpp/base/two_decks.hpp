// Cards from two decks, where a card may be there twice.
#pragma once

#include "base/cards.hpp"

namespace showhand {

struct TwoDecks {
  Mask once = 0;   // there at least once
  Mask twice = 0;  // a part of `once`

  constexpr int size() const { return size_of(once) + size_of(twice); }
  constexpr TwoDecks among(Mask cards) const { return {once & cards, twice & cards}; }
  constexpr bool holds(TwoDecks part) const {
    return !((part.once & ~once) | (part.twice & ~twice));
  }

  // The cards that would be there more than twice after `add`.
  constexpr Mask excess(TwoDecks more) const { return (twice & more.once) | (once & more.twice); }

  constexpr void add(TwoDecks more) {
    twice |= more.twice | (once & more.once);
    once |= more.once;
  }
};

}  // namespace showhand
