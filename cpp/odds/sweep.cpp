// Two ranges, board by board. Each combination is scored once, and the combinations are then met in
// rising order. Running totals, overall and for each card, give the weight of the other range that
// a combination beats and does not block, so no pair of combinations is ever compared.
#include <limits>

#include "base/combinations.hpp"
#include "odds/engines.hpp"
#include "odds/ladder.hpp"

namespace showhand::odds {
namespace {

// A number for each of the two players.
struct ByPlayer {
  double of[2]{};

  ByPlayer operator+(ByPlayer b) const { return {{of[0] + b.of[0], of[1] + b.of[1]}}; }
  ByPlayer operator-(ByPlayer b) const { return {{of[0] - b.of[0], of[1] - b.of[1]}}; }
  ByPlayer operator*(double times) const { return {{of[0] * times, of[1] * times}}; }
};

// A combination that either player may hold.
struct Holding {
  Mask cards;
  Card first, second;
  ByPlayer weight;
};

using Places = std::array<std::vector<std::uint16_t>, 2>;  // of the holdings, by player and combo

// In the order of pair_index(), however the players list them.
std::vector<Holding> unite(const Spot& spot, Places& places) {
  std::uint64_t held[pieces(kPairCount, 64)]{};
  for (int p = 0; p < 2; ++p) {
    places[p].resize(spot.players[p].combos.size());
    for (std::size_t c = 0; c < places[p].size(); ++c) {
      const unsigned index = pair_index(spot.players[p].combos[c].cards);
      places[p][c] = std::uint16_t(index), held[index / 64] |= std::uint64_t{1} << index % 64;
    }
  }
  std::uint16_t place_of[kPairCount], count = 0;
  for (std::size_t word = 0; word < std::size(held); ++word) {
    for (std::uint64_t rest = held[word]; rest; rest &= rest - 1) {
      place_of[64 * word + std::countr_zero(rest)] = count++;
    }
  }
  std::vector<Holding> all(count);
  for (int p = 0; p < 2; ++p) {
    for (std::size_t c = 0; c < places[p].size(); ++c) {
      const Combo& combo = spot.players[p].combos[c];
      Holding& holding = all[places[p][c] = place_of[places[p][c]]];
      holding.cards = combo.cards, holding.weight.of[p] = combo.weight;
      holding.first = lowest_card(combo.cards);
      holding.second = lowest_card(combo.cards & (combo.cards - 1));
    }
  }
  return all;
}

// The weight of some holdings.
struct Totals {
  ByPlayer all, with[kDeckSize];

  void add(const Holding& h) {
    all = all + h.weight;
    with[h.first] = with[h.first] + h.weight, with[h.second] = with[h.second] + h.weight;
  }
  // Of those that share no card with `h`. If `h` itself was added, its weight must be added back.
  ByPlayer beside(const Holding& h) const { return all - with[h.first] - with[h.second]; }
};

// For one holding, over boards: the weight of each range that is weaker, and that is not stronger.
struct WeightBelow {
  ByPlayer below, up_to;
};

void add_board(Ladder<Holding>& ladder, const std::vector<Holding>& holdings, Mask board,
               double times, std::vector<WeightBelow>& beaten) {
  Totals totals;
  ladder.climb(board, [&](std::span<const std::uint16_t> tied) {
    for (std::uint16_t i : tied) {
      beaten[i].below = beaten[i].below + totals.beside(holdings[i]) * times;
    }
    for (std::uint16_t i : tied) totals.add(holdings[i]);
    for (std::uint16_t i : tied) {
      const Holding& h = holdings[i];
      beaten[i].up_to = beaten[i].up_to + (totals.beside(h) + h.weight) * times;
    }
  });
}

Sums to_sums(const Spot& spot, const std::vector<Holding>& holdings, const Places& places,
             const std::vector<WeightBelow>& beaten, bool with_combos) {
  Totals totals, counts;  // the counts say exactly when nothing is left, where weights may round
  for (Holding h : holdings) {
    totals.add(h);
    h.weight = {{double(h.weight.of[0] > 0), double(h.weight.of[1] > 0)}};
    counts.add(h);
  }
  const Mask unseen = spot.high->shape().deck & ~spot.board & ~spot.dead;
  const double boards = double(choose(size_of(unseen) - 4, spot.board_missing));

  Sums sums(spot, with_combos);
  for (int p = 0, other = 1; p < 2; ++p, --other) {
    for (std::size_t c = 0; c < spot.players[p].combos.size(); ++c) {
      const std::size_t i = places[p][c];
      const Holding& h = holdings[i];
      if (counts.beside(h).of[other] + (h.weight.of[other] > 0) == 0) continue;
      const double win = beaten[i].below.of[other], tie = beaten[i].up_to.of[other] - win;
      const Shares shares{(totals.beside(h) + h.weight).of[other] * boards, win + tie / 2, win,
                          tie};
      sums.players[p].add(shares, h.weight.of[p]);
      if (with_combos) sums.combos[p][c].add(shares, h.weight.of[p]);
    }
  }
  return sums;
}

}  // namespace

double sweep_cost(const Spot& spot, const Symmetry& symmetry) {
  const auto fits = [](const Player& player) {
    // Subtracting totals would lose the digits of a weight that is far below the others.
    const auto [least, most] = std::ranges::minmax(player.combos, {}, &Combo::weight);
    return !player.missing && size_of(least.cards) == 2 && least.weight > 1e-6 * most.weight;
  };
  if (spot.size() != 2 || spot.low || !std::ranges::all_of(spot.players, fits)) {
    return std::numeric_limits<double>::infinity();
  }
  const double holdings = std::min<double>(
      kPairCount, double(spot.players[0].combos.size() + spot.players[1].combos.size()));
  const double boards = double(choose(size_of(spot.live()), spot.board_missing));
  return 3e3 + boards * (15 + (1500 + 10 * holdings) / symmetry.order());
}

Sums sweep_boards(const Spot& spot, const Symmetry& symmetry, bool with_combos,
                  const Workers& workers) {
  Places places;
  const std::vector<Holding> holdings = unite(spot, places);
  // A task takes the boards that start with the same one or two cards.
  const Mask live = spot.live();
  const int lead = spot.board_missing == 5 ? 2 : spot.board_missing > 1;
  std::vector<Mask> starts;
  for_each_subset(live, lead, [&](Mask cards) { starts.push_back(cards); });

  std::vector<WeightBelow> total(holdings.size());
  run_in_order(
      workers, starts.size(),
      [&](std::size_t task, int) {
        std::vector<WeightBelow> beaten(holdings.size());
        Ladder ladder(*spot.high, holdings);
        const Mask start = starts[task], below = start ? (start & (0 - start)) - 1 : ~Mask{0};
        for_each_subset(
            live & below, spot.board_missing - lead,
            [&](Mask board) {
              Symmetry::Group group = symmetry.whole();
              const int alike = symmetry.fold(board, group);
              if (alike) add_board(ladder, holdings, board, alike, beaten);
            },
            spot.board | start);
        return beaten;
      },
      [&](const std::vector<WeightBelow>& beaten, std::size_t done) {
        for (std::size_t i = 0; i < total.size(); ++i) {
          total[i] = {total[i].below + beaten[i].below, total[i].up_to + beaten[i].up_to};
        }
        return double(done) / double(starts.size());
      });
  return to_sums(spot, holdings, places, total, with_combos);
}

}  // namespace showhand::odds
