#include "odds/symmetry.hpp"

#include "base/combinations.hpp"

namespace showhand::odds {

constexpr std::size_t kMostComparedHands = 512;

Symmetry::Symmetry(const Spot& spot) {
  int suits[] = {0, 1, 2, 3};  // GCC 12 for aarch64 warns of an overflow when bytes are permuted
  for (int i = 0; std::next_permutation(suits, suits + kSuitCount); ++i) {
    for (int suit = 0; suit < kSuitCount; ++suit) shifts_[i][suit] = std::uint8_t(16 * suits[suit]);
  }
  if (spot.high->shape().suits_count) return;
  // Two ranges on a full board are counted in less time than it takes to compare their suits.
  const auto is_listed = [](const Player& player) { return !player.missing; };
  if (spot.size() == 2 && !spot.board_missing && std::ranges::all_of(spot.players, is_listed))
    return;

  const auto narrow = [&](auto keeps) {
    for (Group rest = whole_; rest; rest &= rest - 1) {
      if (!keeps(std::countr_zero(rest))) whole_ ^= rest & (0 - rest);
    }
  };
  whole_ = (1 << 23) - 1;
  for (Mask cards : {spot.board, spot.dead, spot.high->shape().deck}) {
    narrow([&](int i) { return apply(i, cards) == cards; });
  }
  for (const Player& player : spot.players) {
    if (player.combos.size() == 1) {
      narrow([&](int i) { return apply(i, player.combos[0].cards) == player.combos[0].cards; });
    } else if (size_of(player.combos[0].cards) > 2) {
      // Comparing the suits of a wide Omaha range would take longer than most samples do.
      if (player.combos.size() > kMostComparedHands) whole_ = 0;
      narrow([&](int i) {
        return std::ranges::all_of(player.combos, [&](const Combo& combo) {
          const Mask cards = apply(i, combo.cards);
          const auto image = std::ranges::lower_bound(player.combos, cards, {}, &Combo::cards);
          return image != player.combos.end() && image->cards == cards &&
                 image->weight == combo.weight;
        });
      });
    } else if (whole_) {
      double weights[kPairCount]{};
      for (const Combo& combo : player.combos) weights[pair_index(combo.cards)] = combo.weight;
      narrow([&](int i) {
        return std::ranges::all_of(player.combos, [&](const Combo& combo) {
          return weights[pair_index(apply(i, combo.cards))] == combo.weight;
        });
      });
    }
  }
}

void Symmetry::unfold(const Spot& spot, Sums& sums) const {
  for (std::size_t p = 0; whole_ && p < sums.combos.size(); ++p) {
    const std::vector<Combo>& combos = spot.players[p].combos;
    if (combos.size() == 1) continue;
    std::vector<Shares> folded(kPairCount);
    for (std::size_t i = 0; i < combos.size(); ++i) {
      folded[pair_index(combos[i].cards)] = sums.combos[p][i];
    }
    for (std::size_t i = 0; i < combos.size(); ++i) {
      Shares images = sums.combos[p][i];
      for (Group rest = whole_; rest; rest &= rest - 1) {
        images.add(folded[pair_index(apply(std::countr_zero(rest), combos[i].cards))]);
      }
      sums.combos[p][i] = {};
      sums.combos[p][i].add(images, 1.0 / order());
    }
  }
}

}  // namespace showhand::odds
