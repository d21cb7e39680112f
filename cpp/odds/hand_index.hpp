// Numbers hold'em hands without a gap, alike if they differ only in the names of their suits.
// The numbering is a promise, which docs/odds/abstraction.md spells out.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "base/tasks.hpp"
#include "rankings/hand.hpp"
#include "simd/matrix.hpp"

namespace showhand::odds {

// The index of one street.
class HandIndex {
 public:
  // Throws a CardError for counts that are no street's.
  static const HandIndex& of_street(std::size_t hole_size, std::size_t board_size);

  const Shape& shape() const { return shape_; }
  std::uint32_t size() const { return size_; }

  // For a hand that the shape admits.
  std::uint32_t index(Mask hole, Mask board) const;
  // Throws a CardError that names the first bad row.
  void index_rows(const Matrix& holes, const Matrix& boards, std::uint32_t* out,
                  const Workers& workers) const;
  // Writes the cards that stand for an index below size(), each part from the top.
  void hand_at(std::uint32_t index, Card* hole, Card* board) const;

 private:
  // One suit of a layout. Suits with the same two sizes can be exchanged, and form a group.
  struct Suit {
    int hole, board;
    int alike;                       // the suits of its group from this one on
    std::uint32_t ways, board_ways;  // to choose all its ranks, and those on the board
    std::uint32_t step;              // what its group's digit counts for
    std::uint32_t terms[3];          // of the cubic in its own number that is 6 times its part
  };

  // How many cards each suit has, in falling order. Its hands have the indexes from `first` on.
  struct Layout {
    std::uint32_t first;
    std::array<Suit, kSuitCount> suits;
  };

  explicit HandIndex(int board_size);
  // Takes up to simd::kMostRows rows. False if a duplicate has left one short of a card.
  bool index_masks(const Mask* holes, const Mask* boards, std::size_t count,
                   std::uint32_t* out) const;
  void add_layout(const std::array<unsigned, kSuitCount>& kinds);

  Shape shape_;
  std::uint32_t size_ = 0;
  std::vector<Layout> layouts_;
  std::uint8_t layout_of_[1024]{};
};

// One flop of each class, from its top card, and how many flops the class has.
std::map<std::array<Card, 3>, int> distinct_flops();

}  // namespace showhand::odds
