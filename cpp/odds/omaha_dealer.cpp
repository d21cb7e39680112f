#include "odds/omaha_dealer.hpp"

#include <cmath>
#include <utility>

namespace showhand::odds {
namespace {

constexpr int kAttempts = 4;
constexpr std::size_t kWidestWindow = 256;
constexpr double kFreeInWindow = 8, kLeastSurvival = 0.125;

// A heavy hand is split into copies of at most the mean weight, so that it is met often enough.
std::vector<Combo> evened(const std::vector<Combo>& combos) {
  const auto differs = [&](const Combo& combo) { return combo.weight != combos[0].weight; };
  if (std::ranges::none_of(combos, differs)) return combos;
  double mean = 0;
  for (const Combo& combo : combos) mean += combo.weight / double(combos.size());
  std::vector<Combo> choices;
  for (const Combo& combo : combos) {
    const double copies = std::ceil(combo.weight / mean);
    choices.insert(choices.end(), std::size_t(copies), {combo.cards, combo.weight / copies / mean});
  }
  return choices;
}

}  // namespace

// The weight is that of the whole window's free hands.
SHOWHAND_INLINE Combo OmahaDealer::Seat::draw(Mask used, FastRandom& random) const {
  const Combo* const first = &choices[random.below(choices.size() - window + 1)];
  if (window == 1) return {first->cards, first->cards & used ? 0 : first->weight};
  const Combo* free[kWidestWindow];
  std::size_t count = 0;
  for (const Combo& choice : std::span(first, window)) {
    free[count] = &choice, count += !(choice.cards & used);
  }
  if (count == 0) return {0, 0};
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) total += free[i]->weight;
  double offset = total * double(random.next() >> 11) * 0x1p-53;
  std::size_t chosen = 0;
  for (std::size_t i = 0; i + 1 < count; ++i) chosen += (offset -= free[i]->weight) >= 0;
  return {free[chosen]->cards, total / double(window)};
}

// Roughly how much of a range the seats so far leave free. Only the speed depends on it.
double OmahaDealer::free_share(const Seat& next, FastRandom& random) const {
  constexpr int kDeals = 128, kLooks = 8;
  std::vector<OmahaDeal> deals(kDeals);
  deal(random, deals);
  double free = 0, looks = 1;
  for (const OmahaDeal& dealt : deals) {
    for (int i = 0; dealt.weight > 0 && i < kLooks; ++i, ++looks) {
      free += next.draw(dealt.cards, random).weight > 0;
    }
  }
  return (free + 1) / looks;
}

OmahaDealer::OmahaDealer(const Spot& spot) {
  std::vector<int> order;
  for (int p = 0; p < spot.size(); ++p) {
    if (spot.players[p].combos.size() > 1) order.push_back(p);
  }
  // Narrow ranges go first: wide ones seldom run out, so the weights vary less.
  std::ranges::stable_sort(order, {}, [&](int p) { return spot.players[p].combos.size(); });
  FastRandom random({});
  double survival = 1;
  for (const int p : order) {
    Seat seat{p, evened(spot.players[p].combos)};
    // While most deals survive, a window of one is cheapest and adds nothing to the variance.
    if (const double free = free_share(seat, random); survival * free >= kLeastSurvival) {
      survival *= free;
    } else {
      std::vector<Combo>& choices = seat.choices;
      for (std::size_t i = 1; i < choices.size(); ++i) {
        std::swap(choices[i], choices[random.below(i + 1)]);
      }
      seat.window = std::min({std::size_t(kFreeInWindow / free), kWidestWindow, choices.size()});
      // The choices are a ring: the first ones stand again at the end.
      for (std::size_t i = 0; i + 1 < seat.window; ++i) choices.push_back(Combo(choices[i]));
    }
    seats_.push_back(std::move(seat));
  }
}

// A failed deal starts again from the first seat, which favours no deal over another.
void OmahaDealer::deal(FastRandom& shared, std::span<OmahaDeal> deals) const {
  FastRandom random = shared;  // stays in registers
  std::vector<OmahaDeal*> waiting;
  waiting.reserve(deals.size());
  for (OmahaDeal& deal : deals) waiting.push_back(&deal);
  for (int attempt = 0; attempt < kAttempts && !waiting.empty(); ++attempt) {
    for (OmahaDeal* deal : waiting) deal->cards = 0, deal->weight = 1;
    for (const Seat& seat : seats_) {
      for (OmahaDeal* deal : waiting) {
        if (seat.window > 1 && deal->weight == 0) continue;
        const Combo hand = seat.draw(deal->cards, random);
        deal->cards |= deal->hands[seat.player] = hand.cards, deal->weight *= hand.weight;
      }
    }
    std::size_t left = 0;
    for (OmahaDeal* deal : waiting) waiting[left] = deal, left += deal->weight == 0;
    waiting.resize(left);
  }
  shared = random;
}

}  // namespace showhand::odds
