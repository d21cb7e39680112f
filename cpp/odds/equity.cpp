#include "odds/equity.hpp"

#include <atomic>
#include <cstdio>
#include <utility>

#include "base/combinations.hpp"
#include "base/errors.hpp"
#include "odds/known.hpp"
#include "odds/omaha_dealer.hpp"
#include "odds/pairs.hpp"

namespace showhand::odds {
namespace {

constexpr double kMostCost = 300e9, kQuickCost = 1e9;
constexpr std::size_t kAttempts = 200'000;

// Lists the hands of a two-card player who is not fully known, as the sweep and combos need.
Spot with_ranges(Spot spot) {
  const Mask live = spot.live();
  for (Player& player : spot.players) {
    const Mask known = player.combos[0].cards;
    if (!player.missing || size_of(known) + player.missing != 2) continue;
    player.combos.clear();
    for_each_subset(
        live, std::exchange(player.missing, 0),
        [&](Mask cards) { player.combos.push_back({cards, 1}); }, known);
  }
  return spot;
}

template <class Dealer>
bool finds_a_deal(const Dealer& dealer) {
  FastRandom random({});
  std::vector<typename Dealer::Deal> deals(200);
  for (std::size_t tried = 0; tried < kAttempts; tried += deals.size()) {
    dealer.deal(random, deals);
    if (std::ranges::any_of(deals, [](const RangeDeal& deal) { return deal.weight > 0; }))
      return true;
  }
  return false;
}

bool finds_a_deal(const Spot& spot) {
  const auto has_range = [](const Player& player) { return player.combos.size() > 1; };
  if (std::ranges::count_if(spot.players, has_range) < 2) return true;
  return has_omaha_range(spot) ? finds_a_deal(OmahaDealer(spot)) : finds_a_deal(RangeDealer(spot));
}

std::string rounded(double number) {
  char text[32];
  std::snprintf(text, sizeof text, "%.2g", number);
  return text;
}

bool is_known(const Spot& spot) {
  return spot.board_missing <= kMostToCome && std::ranges::all_of(spot.players, [](auto& player) {
           return player.combos.size() == 1 && !player.missing;
         });
}

Sums sums_of_known(const Spot& spot, bool with_combos) {
  Mask hands[kMostPlayers];
  for (int p = 0; p < spot.size(); ++p) hands[p] = spot.players[p].combos[0].cards;
  const Tally tally = count_known({spot.high, spot.low, std::span(hands, spot.size()), spot.board,
                                   spot.live(), spot.board_missing});
  Sums sums(spot, with_combos);
  for (int p = 0; p < spot.size(); ++p) {
    sums.players[p] = tally.shares(p);
    if (with_combos) sums.combos[p][0] = sums.players[p];
  }
  return sums;
}

}  // namespace

std::optional<Sums> exact_equity(const Spot& spot, const Request& request, const Workers& workers) {
  if (request.method != Method::kSample && is_known(spot)) {
    return sums_of_known(spot, request.with_combos);
  }
  const Spot listed = with_ranges(spot);
  const Symmetry symmetry(spot);
  const double by_matchups = matchups_cost(spot, symmetry), by_sweep = sweep_cost(listed, symmetry);
  const double cost = std::min(by_matchups, by_sweep), hands = listed_hands(spot);
  const bool can_count = cost <= kMostCost && hands <= kMostListedHands;
  const bool is_quick = can_count && cost <= kQuickCost;
  const bool is_cheap =
      can_count && cost <= 2 * sampling_cost(spot, request.std_error, request.with_combos);
  const bool would_count =
      request.method == Method::kExact || (request.method == Method::kAuto && is_cheap);

  // A quick count finds out for itself whether there is a deal.
  const bool can_sample = !(would_count && is_quick) && finds_a_deal(spot);
  if (!can_sample && !is_quick) {
    throw RangeError("the ranges leave no possible deal, or too few to find in " +
                     std::to_string(kAttempts) + " attempts");
  }
  if (request.method == Method::kExact && !can_count) {
    throw ShowhandError("an exact answer would take about " + rounded(cost / 1e9) +
                        " seconds and list " + rounded(hands) + " hands, past the limit of " +
                        "300 seconds or 3e+06 hands; use the method 'sample' or 'auto'");
  }
  if (can_sample && !would_count) return std::nullopt;

  Sums sums;
  if (pairs_cost(listed) < cost) {
    sums = compare_pairs(listed, request.with_combos);
  } else {
    sums = by_sweep < by_matchups ? sweep_boards(listed, symmetry, request.with_combos, workers)
                                  : count_matchups(spot, symmetry, request.with_combos, workers);
    symmetry.unfold(spot, sums);
  }
  if (!(sums.players[0].all > 0)) throw RangeError("the ranges leave no possible deal");
  return sums;
}

Estimate equity(const Spot& spot, const Request& request, const Workers& workers) {
  if (std::optional<Sums> sums = exact_equity(spot, request, workers)) return {std::move(*sums)};
  return sample(spot, request.std_error, request.seed, request.with_combos, workers,
                request.next_part);
}

void equity_of_each(std::size_t rows, std::uint32_t first_row, const Request& request,
                    const Workers& workers, const std::function<Spot(std::size_t)>& spot_of,
                    const std::function<void(std::size_t, const PerPlayer&)>& take) {
  std::atomic<bool> cancelled = false;
  struct Cancelled {};
  // Waiting for a slow row must not keep the calling thread from its watch, nor others from
  // stopping.
  const Workers outer{workers.threads, [&](double done) {
                        try {
                          if (workers.watch) workers.watch(done);
                        } catch (...) {
                          cancelled = true;
                          throw;
                        }
                      }};
  outer.run(rows, [&](std::size_t row, int worker) {
    const Workers inner{1, [&](double) {
                          if (worker == 0) outer.watch(double(row) / double(rows));
                          if (cancelled) throw Cancelled{};
                        }};
    Request own = request;
    own.seed.stream = first_row + std::uint32_t(row);
    try {
      take(row, equity(spot_of(row), own, inner).sums.players);
    } catch (const Cancelled&) {
      // The calling thread has the reason.
    } catch (const ShowhandError& error) {
      throw ShowhandError("row " + std::to_string(first_row + row) + ": " + error.what());
    }
  });
}

}  // namespace showhand::odds
