// One table's cards, shuffled as they are drawn.
#pragma once

#include <span>
#include <utility>

#include "random/shuffle.hpp"

namespace showhand::envs {

// Fisher-Yates with exactly uniform draws from the table's own ChaCha20 stream. It is uniform from
// any order, so a new round starts from whatever order the last one left.
class Deck {
 public:
  Deck(std::span<Card> cards, const DealId& stream) : words_(stream), cards_(cards) {}

  void gather() { used_ = 0; }
  std::size_t left() const { return cards_.size() - used_; }

  // There must be a card left.
  Card draw() {
    std::swap(cards_[used_], cards_[used_ + below(std::uint32_t(left()))]);
    return cards_[used_++];
  }

  // For what a round leaves to chance besides these cards, before it draws any. The number picks
  // one of the Twin's `seeds`, with which a Python table has the same luck.
  int roll(std::size_t outcomes) { return rolled_ = std::uint16_t(below(std::uint32_t(outcomes))); }
  int rolled() const { return rolled_; }

  // All the cards, in the order that this round draws them.
  std::vector<Card> order() const {
    std::vector<Card> cards(cards_.begin(), cards_.end());
    Deck twin = *this;
    twin.cards_ = cards;
    while (twin.left()) twin.draw();
    return cards;
  }

  static constexpr std::size_t kMostCards = 1 << 15;

 private:
  // Sixteen bits serve a draw, so that one block of the cipher serves several rounds.
  std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      if (!spare_) word_ = words_.next(), spare_ = 4;
      const std::uint32_t product = std::uint32_t(word_ & 0xFFFF) * bound, rest = product & 0xFFFF;
      word_ >>= 16, --spare_;
      if (rest >= bound || rest >= 0x10000 % bound) return product >> 16;
    }
  }

  Keystream words_;
  std::span<Card> cards_;
  std::uint64_t word_ = 0;
  std::uint32_t used_ = 0;
  std::uint16_t spare_ = 0, rolled_ = 0;
};

}  // namespace showhand::envs
