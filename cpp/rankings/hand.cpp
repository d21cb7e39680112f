#include "rankings/hand.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace showhand {
namespace {

std::string span_text(CountRange span) {
  if (span.fewest == span.most) return std::to_string(span.most);
  return std::to_string(span.fewest) + " to " + std::to_string(span.most);
}

void check_in_deck(const Shape& shape, Card card, const std::string& place) {
  if (bit_of(card) & shape.deck) return;
  const std::string what = card_text(card) + place;
  if (card >= kDeckSize) throw CardError("joker " + what + ": " + shape.name + " has no jokers");
  throw CardError("card " + what + " is not in the " + shape.name + " deck");
}

}  // namespace

bool Shape::repeats_fit(const Hand& hand) const {
  const auto cards = hand.all();
  return std::all_of(cards.begin(), cards.end(), [&](Card card) {
    return std::count(cards.begin(), cards.end(), card) <= copies;
  });
}

std::vector<Card> Shape::pack() const {
  std::vector<Card> cards;
  for (int i = 0; i < copies * kCardIds; ++i) {
    if (deck & bit_of(Card(i % kCardIds))) cards.push_back(Card(i % kCardIds));
  }
  return cards;
}

void Shape::check_counts(std::size_t own, std::size_t shared) const {
  if (counts_fit(own, shared)) return;
  if (!is_pooled()) {
    throw CardError(name + " takes " + span_text(hole) + " hole cards and a board of " +
                    span_text(board) + ", not " + std::to_string(own) + " and " +
                    std::to_string(shared));
  }
  throw CardError(name + " takes " + span_text(size) + " cards, not " +
                  std::to_string(own + shared) + (shared ? " with the board" : ""));
}

Hand Shape::checked(std::span<const Card> own, std::span<const Card> shared) const {
  check_counts(own.size(), shared.size());
  Hand hand;
  for (Card card : own) hand.add(card);
  for (Card card : shared) hand.add_to_board(card);
  if (admits(hand)) return hand;

  const auto place = [&](std::size_t i) {
    return i < own.size() ? at_index(i) : at_index(i - own.size()) + " of the board";
  };
  const Card* const cards = hand.cards;
  for (int i = 0; i < hand.size; ++i) {
    check_in_deck(*this, cards[i], place(i));
    if (std::count(cards, cards + i, cards[i]) < copies) continue;
    if (copies > 1) {
      throw CardError("duplicate card " + card_text(cards[i]) + place(i) + ": " +
                      std::to_string(copies) + " decks hold only " + std::to_string(copies));
    }
    throw duplicate_card(cards[i], place(std::find(cards, cards + i, cards[i]) - cards), place(i));
  }
  return hand;
}

Hand Shape::checked(Mask mask) const {
  for (Mask rest = mask & ~deck; rest; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    const std::string place = "bit " + std::to_string(bit) + " of the mask";
    if (!((kFullDeck | kJokers) >> bit & 1)) throw CardError("stray " + place + " is no card");
    check_in_deck(*this, card_at(bit), " at " + place);
  }
  check_counts(size_of(mask), 0);
  return Hand::of(mask);
}

}  // namespace showhand
