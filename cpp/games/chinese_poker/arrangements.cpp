#include "games/chinese_poker/arrangements.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/combinations.hpp"
#include "rankings/poker.hpp"

namespace showhand::plays::chinese_poker {
namespace {

constexpr int kCards = 13;

// An opponent's row is taken to be the best of so many random hands, each number equally likely.
constexpr unsigned kDraws[3][3] = {{3, 4, 8}, {6, 8, 48}, {192, 256, 384}};

double power(double base, unsigned exponent) {
  double result = 1;
  for (; exponent; exponent >>= 1, base *= base) result *= exponent & 1 ? base : 1;
  return result;
}

// The share of all hands of one size that are weaker than a strength, with half of those that tie.
class Percentiles {
 public:
  explicit Percentiles(int size) {
    std::map<Strength, double> counts;
    add(0, size, 0, 1, counts);
    double below = 0;
    for (const auto& [strength, count] : counts) {
      strengths_.push_back(strength);
      shares_.push_back((below + count / 2) / double(choose(kDeckSize, size)));
      below += count;
    }
  }

  double of(Strength strength) const {
    return shares_[std::ranges::lower_bound(strengths_, strength) - strengths_.begin()];
  }

 private:
  // Each multiset of ranks, dealt round the suits so that it is no flush, and its four flushes.
  static void add(Mask hand, int missing, int from, double ways,
                  std::map<Strength, double>& counts) {
    if (missing == 0) {
      const Ranks ranks = Ranks(hand | hand >> 16 | hand >> 32 | hand >> 48) & kAllRanks;
      if (size_of(ranks) == 5) counts[poker_strength(ranks)] += 4, ways -= 4;
      counts[poker_strength(hand)] += ways;
      return;
    }
    for (int rank = from; rank < kRankCount; ++rank) {
      Mask more = hand;
      for (int taken = 1; taken <= std::min(missing, kSuitCount); ++taken) {
        more |= bit_of(make_card(rank, (missing - taken) % kSuitCount));
        add(more, missing - taken, rank + 1, ways * double(choose(kSuitCount, taken)), counts);
      }
    }
  }

  std::vector<Strength> strengths_;
  std::vector<double> shares_;
};

// Some of the hand's cards, in one of the rows that they fit.
struct Row {
  double wins, gain;  // the chance of winning the row, and the mean gain on it
};

Row rate(int row, double percentile, Strength strength, const Stakes& stakes) {
  double wins = 0;
  for (unsigned draws : kDraws[row]) wins += power(percentile, draws) / 3;
  return {wins, wins * (2 + stakes.bonuses[row][int(category_of(strength))]) - 1};
}

}  // namespace

std::vector<Arrangement> best_arrangements(Mask hand, const Stakes& stakes, std::size_t count) {
  static const Percentiles threes(3), fives(5);
  constexpr Mask kAll = (1 << kCards) - 1;
  Mask bits[kCards];
  for (Mask& bit : bits) hand ^= bit = hand & (0 - hand);
  const auto cards_of = [&](Mask places) {
    Mask cards = 0;
    for (; places; places &= places - 1) cards |= bits[std::countr_zero(places)];
    return cards;
  };

  // By the set of places in the hand. Three cards have only the first Row, for the front.
  struct Subset {
    Strength strength;
    Row ahead, back;
  };
  std::vector<Subset> subsets(kAll + 1);
  for_each_subset(kAll, 3, [&](Mask places) {
    const Strength strength = poker_strength(cards_of(places));
    subsets[places] = {strength, rate(0, threes.of(strength), strength, stakes), {}};
  });
  for_each_subset(kAll, 5, [&](Mask places) {
    const Strength strength = poker_strength(cards_of(places));
    const double share = fives.of(strength);
    subsets[places] = {strength, rate(1, share, strength, stakes),
                       rate(2, share, strength, stakes)};
  });

  // Equally strong rows have equal values, so the map keeps only the first of them.
  using Key = std::tuple<double, Strength, Strength, Strength>;
  std::map<Key, std::array<Mask, 3>> best;
  double least = -1e300;
  for_each_subset(kAll, 3, [&](Mask front) {
    const Subset& first = subsets[front];
    const Mask rest = kAll ^ front, pivot = rest & (0 - rest);
    // Each split of the other ten once; the stronger five go to the back.
    for_each_subset(
        rest ^ pivot, 4,
        [&](Mask five) {
          const Mask other = rest ^ five;
          const Mask middle = subsets[five].strength < subsets[other].strength ? five : other;
          const Subset &second = subsets[middle], &third = subsets[rest ^ middle];
          const double a = first.ahead.wins, b = second.ahead.wins, c = third.back.wins;
          const double all = a * b * c, none = (1 - a) * (1 - b) * (1 - c);
          const double most = a * b + a * c + b * c - 2 * all;
          const double value = first.ahead.gain + second.ahead.gain + third.back.gain +
                               stakes.majority * (2 * most - 1) + stakes.sweep * (all - none);
          if (value < least || first.strength > second.strength) return;
          best.try_emplace({value, third.strength, second.strength, first.strength},
                           std::array{front, middle, rest ^ middle});
          if (best.size() > count) best.erase(best.begin());
          if (best.size() == count) least = std::get<0>(best.begin()->first);
        },
        pivot);
  });

  std::vector<Arrangement> result;
  for (auto entry = best.rbegin(); entry != best.rend(); ++entry) {
    const auto [front, middle, back] = entry->second;
    result.push_back(
        {{cards_of(front), cards_of(middle), cards_of(back)}, std::get<0>(entry->first)});
  }
  return result;
}

}  // namespace showhand::plays::chinese_poker
