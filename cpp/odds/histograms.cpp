// As sweep.cpp does, but in whole numbers: on each full board the hands are met in rising order,
// and running counts say how many of the hands that each does not block it beats or ties.
#include "odds/histograms.hpp"

#include <numeric>
#include <unordered_map>

#include "odds/hand_index.hpp"
#include "odds/ladder.hpp"
#include "odds/symmetry.hpp"

namespace showhand::odds {
namespace {

// Two for a win and one for a tie, against each hand that the other 45 cards make.
constexpr std::size_t kMostPoints = 2 * choose(45, 2);

struct Holding {
  Mask cards;
  Card low, high;
  std::uint32_t tally;  // where its counts begin
};

}  // namespace

void equity_histograms(const Ranking& poker, Mask board, std::size_t bins, double* out) {
  // Hands with one index share a tally, which makes up for the run-outs that symmetry skips.
  const HandIndex& street = HandIndex::of_street(2, size_of(board));
  std::unordered_map<std::uint32_t, std::uint32_t> tallies(kPairCount);
  std::vector<Holding> holdings;
  for_each_subset(kFullDeck & ~board, 2, [&](Mask cards) {
    const Card a = lowest_card(cards), b = lowest_card(cards & (cards - 1));
    const auto next = std::uint32_t(tallies.size() * bins);
    const std::uint32_t tally = tallies.try_emplace(street.index(cards, board), next).first->second;
    holdings.push_back({cards, std::min(a, b), std::max(a, b), tally});
  });
  std::uint16_t bin_of[kMostPoints + 1];
  for (std::size_t points = 0; points <= kMostPoints; ++points) {
    bin_of[points] = std::uint16_t(std::min(points * bins / kMostPoints, bins - 1));
  }

  const Spot spot{&poker, nullptr, {}, board, 0, 5 - size_of(board)};
  const Symmetry symmetry(spot);
  Ladder ladder(poker, holdings);
  std::vector<std::uint32_t> counts(tallies.size() * bins);
  const auto add_board = [&](Mask full) {
    Symmetry::Group group = symmetry.whole();
    const int alike = symmetry.fold(full, group);
    if (!alike) return;
    int met = 0, with[kDeckSize]{}, beaten[kPairCount];
    const auto beside = [&](const Holding& h) { return met - with[h.low] - with[h.high]; };
    ladder.climb(full, [&](std::span<const std::uint16_t> tied) {
      for (std::uint16_t i : tied) beaten[i] = beside(holdings[i]);
      for (std::uint16_t i : tied) ++with[holdings[i].low], ++with[holdings[i].high];
      met += int(tied.size());
      for (std::uint16_t i : tied) {
        const Holding& h = holdings[i];
        counts[h.tally + bin_of[beaten[i] + beside(h) + 1]] += alike;  // `h` was taken off twice
      }
    });
  };
  for_each_subset(spot.live(), spot.board_missing, add_board, board);

  std::fill_n(out, kPairCount * bins, 0.0);
  for (const Holding& h : holdings) {
    const std::span tally(&counts[h.tally], bins);
    const double all = std::accumulate(tally.begin(), tally.end(), 0u);
    double* const row = out + (h.high * (h.high - 1) / 2 + h.low) * bins;
    for (std::size_t bin = 0; bin < bins; ++bin) row[bin] = tally[bin] / all;
  }
}

}  // namespace showhand::odds
