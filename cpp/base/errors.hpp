// What the core throws. The bindings turn each into the Python exception of the same name.
#pragma once

#include <stdexcept>
#include <string>

#include "base/cards.hpp"

namespace showhand {

struct ShowhandError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct CardError : ShowhandError {
  using ShowhandError::ShowhandError;
};

struct RangeError : ShowhandError {
  using ShowhandError::ShowhandError;
};

inline std::string card_text(Card card) {
  if (card >= kDeckSize) return card == kDeckSize ? "X1" : "X2";
  return {"23456789TJQKA"[rank_of(card)], "cdhs"[suit_of(card)]};
}

// `index` counts from 0, as the user's list does.
inline std::string at_index(std::size_t index) { return " at index " + std::to_string(index); }

inline CardError duplicate_card(Card card, const std::string& first, const std::string& second) {
  return CardError("duplicate card " + card_text(card) + first + " and" + second);
}

inline CardError bad_card_id(const std::string& value, std::size_t index) {
  return CardError("card id " + value + at_index(index) +
                   " is out of range: cards are 0 to 51, jokers 52 and 53");
}

}  // namespace showhand
