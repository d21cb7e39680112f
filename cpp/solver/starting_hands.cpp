// Boards are counted by their ranks, not dealt. A first count ignores flushes. At most one suit
// can make a flush on a board, so a second count, for spades, corrects the first for each suit.
#include "solver/starting_hands.hpp"

#include "base/combinations.hpp"

namespace showhand::solver {
namespace {

// A card's kind is its rank, plus 13 for a spade. A shape is the two kinds of a hand.
constexpr int shape_of(int a, int b) {
  return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

struct Shape {
  int ranks[2];
  Ranks spades = 0;
  int others[kRankCount] = {};
};

// Adds a card of this rank in any suit that is free.
Mask with_rank(Mask cards, int rank) {
  const Mask free = ~cards & kEverySuit << rank;
  return cards | (free & (0 - free));
}

// For a pair of hands of each two shapes: the boards that the first wins, less those that it loses.
// With `kSpades`, it is what flushes in spades add to that. Floats hold all these counts exactly.
template <bool kSpades>
class Margins {
 public:
  Margins() {
    for (int a = 0; a < kKinds; ++a) {
      for (int b = 0; b <= a; ++b) {
        Shape& shape = shapes_[shape_of(a, b)] = {{a % kRankCount, b % kRankCount}};
        for (const int kind : {a, b}) {
          if (kind < kRankCount) ++shape.others[kind];
          if (kind >= kRankCount) shape.spades |= 1 << (kind - kRankCount);
        }
      }
    }
    for (int rank = 0; rank < kRankCount; ++rank) {
      for (int count = 1; count <= kCopies; ++count) {
        for (int held = 0; held <= 2; ++held) {
          for (int y = 0; y < kShapes; ++y) {
            ways(rank, count, held)[y] =
                float(choose(kCopies - held - shapes_[y].others[rank], count));
          }
        }
      }
    }
  }

  // Counts the boards with just these spades.
  void add(Ranks spades) {
    spades_ = spades;
    fill(spades, 5 - size_of(spades), 0);
  }

  double of(const Card (&first)[2], const Card (&second)[2], int spade) const {
    const auto kind = [&](Card card) {
      return rank_of(card) + kRankCount * (kSpades && suit_of(card) == spade);
    };
    const int x = shape_of(kind(first[0]), kind(first[1]));
    const int y = shape_of(kind(second[0]), kind(second[1]));
    return sums_[x][y] - sums_[y][x];
  }

 private:
  static constexpr int kKinds = kRankCount * (1 + kSpades), kShapes = shape_of(kKinds, 0);
  static constexpr int kCopies = kSuitCount - kSpades;
  using Row = std::array<float, kShapes>;

  // By the second hand's shape: the choices of `count` cards, if the first holds `held` of them.
  Row& ways(int rank, int count, int held) {
    return ways_[(rank * kCopies + count - 1) * 3 + held];
  }

  void fill(Mask board, int missing, int least_rank) {
    if (missing == 0) return compare(board);
    for (int rank = least_rank; rank < kRankCount; ++rank) {
      Mask longer = board;
      for (int count = 1; count <= std::min(missing, kCopies); ++count) {
        others_.push_back({rank, count});
        fill(longer = with_rank(longer, rank), missing - count, rank + 1);
        others_.pop_back();
      }
    }
  }

  void compare(Mask board) {
    std::array<int, kShapes> before, after;
    std::array<bool, kShapes> is_changed;
    Row share;
    for (int y = 0; y < kShapes; ++y) {
      const Shape& shape = shapes_[y];
      const Ranks flush = spades_ | shape.spades;
      const Mask cards = with_rank(with_rank(board, shape.ranks[0]), shape.ranks[1]);
      const bool is_possible = !(spades_ & shape.spades) && size_of(cards) == 7;
      const int plain = is_possible ? strength_of_ranks(cards) : 0;
      is_changed[y] = is_possible && (!kSpades || size_of(flush) >= 5);
      before[y] = kSpades ? plain : 0;
      after[y] = kSpades && is_changed[y] ? poker_strength(flush) : plain;
      share[y] = !is_possible ? 0 : is_changed[y] ? 0.5f : 1;  // two that change meet twice
    }
    for (int x = 0; x < kShapes; ++x) {
      if (!is_changed[x]) continue;
      Row boards = share;
      for (const auto& [rank, count] : others_) {
        const Row& choices = ways(rank, count, shapes_[x].others[rank]);
        for (int y = 0; y < kShapes; ++y) boards[y] *= choices[y];
      }
      const int now = after[x], was = before[x];
      Row& sums = sums_[x];
      for (int y = 0; y < kShapes; ++y) {
        const int change =
            (now > after[y]) - (now < after[y]) - (was > before[y]) + (was < before[y]);
        sums[y] += boards[y] * float(change);
      }
    }
  }

  std::vector<Shape> shapes_{kShapes};
  std::vector<Row> ways_{kRankCount * kCopies * 3}, sums_{kShapes};
  Ranks spades_ = 0;
  std::vector<std::pair<int, int>> others_;  // the rest of the board: a rank, and how many
};

}  // namespace

Matchups count_matchups(const Workers& workers) {
  Margins<false> ranks;
  ranks.add(0);
  Margins<true> flushes;
  Watcher watcher(workers);
  for (Ranks spades = 0; spades <= kAllRanks; ++spades) {
    if (size_of(spades) >= 3 && size_of(spades) <= 5) flushes.add(spades);
    watcher.report(double(spades) / (kAllRanks + 1));
  }

  Matchups found{std::vector<ByClass>(kClasses), std::vector<ByClass>(kClasses)};
  for_each_subset(kFullDeck, 2, [&](Mask mine) {
    for_each_subset(kFullDeck ^ mine, 2, [&](Mask theirs) {
      const Card a[] = {lowest_card(mine), lowest_card(mine & (mine - 1))};
      const Card b[] = {lowest_card(theirs), lowest_card(theirs & (theirs - 1))};
      double margin = ranks.of(a, b, 0);
      for (int suit = 0; suit < kSuitCount; ++suit) margin += flushes.of(a, b, suit);
      found.pairs[class_of(a[0], a[1])][class_of(b[0], b[1])] += 1;
      found.equities[class_of(a[0], a[1])][class_of(b[0], b[1])] += margin;
    });
  });
  for (int x = 0; x < kClasses; ++x) {
    for (int y = 0; y < kClasses; ++y) {
      found.equities[x][y] = 0.5 + found.equities[x][y] / (2 * choose(48, 5) * found.pairs[x][y]);
    }
  }
  return found;
}

}  // namespace showhand::solver
