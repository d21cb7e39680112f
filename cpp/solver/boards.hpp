// The cards of a spot: each player's hands, and the boards that can come. Of the boards that differ
// only in the names of suits that the spot does not tell apart, one stands for all.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/combinations.hpp"
#include "simd/solver_kernel.hpp"

namespace showhand::solver {

using Weights = std::array<float, kPairCount>;

template <class Visit>
void for_each_pair(Visit visit) {
  for (Card high = 1; high < kDeckSize; ++high) {
    for (Card low = 0; low < high; ++low) visit(low, high, pair_number(low, high));
  }
}

struct Renaming {
  std::array<std::uint8_t, kSuitCount> suits{0, 1, 2, 3};

  Card operator()(Card card) const { return make_card(rank_of(card), suits[suit_of(card)]); }
  int operator()(simd::Holding hand) const {
    return pair_number((*this)(hand.low), (*this)(hand.high));
  }
  Renaming then(const Renaming& next) const;
};

// The hands of a range that the first board leaves.
struct Hands {
  Hands(const Weights& range, Mask board);

  int size() const { return int(all.size()); }
  Weights live_weights() const;

  std::vector<simd::Holding> all;
  int width;                                     // of a row
  std::vector<float> weights;                    // a row
  std::array<std::uint16_t, kPairCount> places;  // by pair_number(); `width` for one not held
};

// The renamings that change nothing that is known so far. The first is the identity.
struct Symmetry {
  std::vector<Renaming> renamings;
  // By player and hand: the first hand that a renaming turns it into. Empty for the identity alone.
  std::array<std::vector<std::uint16_t>, 2> alike;
};

struct Board {
  Mask cards;
  Card last;
  int street, number;  // its number counts the boards of its street
  int symmetry, first_child = 0, children = 0;
};

class Boards {
 public:
  // `fixed` cards and `kept` weights are what locks tell apart, beyond the ranges.
  Boards(Mask first, const std::array<Weights, 2>& ranges, Mask fixed,
         std::span<const Weights> kept);

  // The stored boards from the first to the one that stands for these later cards, and the renaming
  // from the real suits to the stored ones.
  std::pair<std::vector<int>, Renaming> find(std::span<const Card> later) const;

  std::array<Hands, 2> hands;
  std::array<std::vector<std::uint16_t>, 2> twins;  // as simd::Matchup has them
  std::vector<Symmetry> symmetries;
  std::vector<Board> all;       // the first board comes first
  std::array<int, 3> counts{};  // by street

 private:
  int add_symmetry(std::vector<Renaming> renamings);
  void add_children(int index);
};

// Both players' hands on one board, in order.
class Ladders {
 public:
  Ladders(const Boards& boards, const Board& board);

  simd::Matchup matchup(const Boards& boards, const Board& board, int player) const;

 private:
  std::array<std::vector<simd::Holding>, 2> hands_;
  std::array<std::vector<std::uint16_t>, 2> rung_ends_;
  std::array<int, 2> live_;
};

}  // namespace showhand::solver
