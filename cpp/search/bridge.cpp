#include "search/bridge.hpp"

#include "search/double_dummy.hpp"
#include "search/hidden_hands.hpp"
#include "search/search.hpp"

namespace showhand::tricks {
namespace {

constexpr int kExactTricks = 7, kSwaps = 600;
constexpr int kContractWorth = 1;           // in tricks, besides the one that makes it
constexpr int kPositionsPerSolve = 10'000;  // several times the usual, to bound a freak deal

int high_card_points(Mask hand) {
  Mask sizes = 0;
  for (const Mask ranks : {0x1E00, 0x1C00, 0x1800, 0x1000}) {
    sizes += suit_sizes(hand & ranks * kEverySuit);
  }
  return total_size(sizes);
}

int doubt(const Suggested& suggested, Mask dealt) {
  const int points = high_card_points(dealt);
  int total = std::max(suggested.least - points, 0) + 2 * std::max(points - suggested.most, 0);
  const Mask sizes = suit_sizes(dealt);
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const int length = int(suit_ranks(sizes, suit));
    total += 4 * std::max(suggested.lengths[suit] - length, 0) +
             3 * std::max(length - suggested.longest[suit], 0);
  }
  return total;
}

}  // namespace

Card bridge_card(const BridgeView& view, Card usual, int budget, FastRandom& random) {
  const Bridge& rules = view.rules;
  Bridge::Round round;
  round.start(Bridge::kTricks, 1);
  HiddenHands<4> hidden{{kFullDeck, 0}};
  std::array<Mask, 4> played{};
  for (const Card card : view.played) {
    require_possible(round.left && hidden.out.once & bit_of(card));
    if (round.laid && suit_of(card) != Bridge::led(round)) {
      hidden.barred[round.turn] |= suit_mask(Bridge::led(round));
    }
    played[round.turn] |= bit_of(card), hidden.out.once ^= bit_of(card);
    rules.play(round, bit_of(card));
  }
  for (int hand = 0; hand < 4; ++hand) {
    hidden.known[hand].once = round.hands[hand] = view.seen[hand];
    hidden.sizes[hand] = Bridge::kTricks - size_of(played[hand]);
  }
  const int seat = round.turn;
  const Mask legal = Bridge::legal(round);
  require_possible(legal & bit_of(usual) && size_of(round.hands[seat]) == round.left);

  // Cards that no other live card parts are one choice, which `usual` makes if it is among them.
  Mask parting = hidden.out.once & ~legal;
  for (int i = 0; i < round.laid; ++i) parting |= round.trick[(round.leader + i) & 3];
  std::vector<search::Candidate<Mask>> candidates;
  Mask below = 0;
  each_card({legal, 0}, [&](Mask card) {
    if (!(below & suit_mask(suit_in(card))) || (card - below) & parting) {
      candidates.push_back({card, -0.001 * rank_in(card)});
    }
    if (card == bit_of(usual)) candidates.back() = {card, 0.01};
    below = card;
  });
  if (candidates.size() == 1) return usual;

  DoubleDummy solver(rules, round.left, kExactTricks);
  bool spent = false;
  const auto sample = [&](FastRandom& luck) {
    spent = solver.positions() > std::int64_t{budget} * kPositionsPerSolve;
    const auto hands = hidden.deal(luck, kSwaps, [&](int hand, TwoDecks cards) {
      return doubt(view.suggested[hand], cards.once | played[hand]);
    });
    Bridge::Round world = round;
    for (int hand = 0; hand < 4; ++hand) world.hands[hand] = hands[hand].once;
    return world;
  };
  const auto evaluate = [&](Bridge::Round world, Mask card, FastRandom&) {
    if (spent) return 0;
    rules.play(world, card);
    const int tricks = solver.tricks(world, 0);
    const int worth = tricks + kContractWorth * (tricks >= view.contract);
    return seat & 1 ? -worth : worth;
  };
  // Few candidates need fewer solves to be told apart, and endings are cheap.
  const int solves =
      budget * std::min(int(candidates.size()), 6) / (round.left > kExactTricks + 1 ? 6 : 2);
  return lowest_card(search::best_move(std::move(candidates), solves, random, sample, evaluate));
}

}  // namespace showhand::tricks
