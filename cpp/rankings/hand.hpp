// A hand on its way to a ranking, and the checks that it must pass.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/cards.hpp"

namespace showhand {

struct Hand {
  static constexpr int kMost = 11;  // six hole cards and a board

  Mask mask = 0;
  Mask board = 0;  // the part of `mask` that is shared
  int size = 0;
  int board_size = 0;
  bool repeats = false;
  Card cards[kMost];  // the player's own, then the board

  // `card` must be below kCardIds, and the hand not full.
  void add(Card card) {
    const Mask bit = kCardBits.of[card];
    repeats |= (mask & bit) != 0;
    mask |= bit;
    cards[size++] = card;
  }

  void add_to_board(Card card) {
    add(card);
    board |= kCardBits.of[card];
    ++board_size;
  }

  std::span<const Card> all() const { return {cards, std::size_t(size)}; }

  // `mask` must hold cards only, and at most kMost of them.
  static Hand of(Mask mask) {
    Hand hand;
    for (; mask; mask &= mask - 1) hand.add(lowest_card(mask));
    return hand;
  }
};

struct CountRange {
  int fewest = 0, most = 0;
  constexpr bool holds(std::ptrdiff_t count) const { return fewest <= count && count <= most; }
};

// The hands that a ranking takes.
struct Shape {
  std::string name;
  CountRange size;        // own cards and board together
  Mask deck = kFullDeck;  // the cards that exist
  int copies = 1;         // of each of them

  CountRange hole{}, board{};  // for Omaha, where the two are not pooled
  bool suits_count = false;    // whether one suit can beat another

  bool is_pooled() const { return hole.most == 0; }

  bool counts_fit(std::ptrdiff_t own, std::ptrdiff_t shared) const {
    return is_pooled() ? size.holds(own + shared) : hole.holds(own) && board.holds(shared);
  }

  bool admits(const Hand& hand) const {
    return counts_fit(hand.size - hand.board_size, hand.board_size) && !(hand.mask & ~deck) &&
           (!hand.repeats || repeats_fit(hand));
  }

  // The cards in the order of an unshuffled Deck.
  std::vector<Card> pack() const;

  // Each of these throws a CardError that says what is wrong, if anything is.
  void check_counts(std::size_t own, std::size_t shared) const;
  Hand checked(std::span<const Card> own, std::span<const Card> shared) const;
  Hand checked(Mask mask) const;

 private:
  bool repeats_fit(const Hand& hand) const;
};

}  // namespace showhand
