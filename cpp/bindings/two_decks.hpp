// Cards from two decks, between Python and the core.
#pragma once

#include "base/two_decks.hpp"
#include "bindings/cards.hpp"

namespace showhand::bindings {

inline CardError third_copy(Card card, const std::string& where) {
  return CardError(card_text(card) + where + " is one more than 2 decks hold");
}

// Cards in any form. A third copy is refused; an error's message starts with `place`.
template <class Place>
TwoDecks read_two_decks(PyObject* object, Place place) {
  TwoDecks cards;
  Mask third = 0;
  const auto take = [&](Card card) {
    third |= cards.twice & kCardBits.of[card];
    cards.add({kCardBits.of[card], 0});
  };
  if (read_plain(object, 2 * kCardIds, take) >= 0 && !third) return cards;
  return in_place(place, [&] {
    cards = {}, third = 0;
    const std::vector<Card> ids = read_cards(object);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      take(ids[i]);
      if (third) throw third_copy(ids[i], at_index(i));
    }
    return cards;
  });
}

// As `read_two_decks`, for cards that lie beside those in `all`, which they then join.
template <class Place>
TwoDecks read_beside(PyObject* object, Place place, TwoDecks& all) {
  const TwoDecks cards = read_two_decks(object, place);
  if (const Mask excess = all.excess(cards)) {
    in_place(place, [&] { throw third_copy(lowest_card(excess), ", with the cards before it,"); });
  }
  all.add(cards);
  return cards;
}

}  // namespace showhand::bindings
