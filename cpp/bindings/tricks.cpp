#include "bindings/tricks.hpp"

#include <pybind11/stl.h>

#include "bindings/rng.hpp"
#include "bindings/two_decks.hpp"
#include "search/bridge.hpp"
#include "search/double_dummy.hpp"
#include "search/hidden_hands.hpp"
#include "search/napoleon.hpp"
#include "search/shengji.hpp"

namespace showhand::bindings::for_tricks {
namespace {

using namespace tricks;

template <class T>
using Four = std::array<T, 4>;

TwoDecks held(py::handle cards) { return read_two_decks(cards.ptr(), "the view"); }

int within(int number, int least, int most) {
  require_possible(least <= number && number <= most);
  return number;
}

py::object as_cards(TwoDecks cards) {
  std::vector<Card> ids;
  each_card(cards, [&](Mask card) { ids.push_back(lowest_card(card)); });
  return card_tuple(ids);
}

// Runs search(budget, random) without the GIL, on one deal of the Rng.
template <class Search>
auto think(int budget, py::handle rng, Search search) {
  within(budget, 0, 10'000'000);
  FastRandom random(rng_of(rng).reserve(1));
  const py::gil_scoped_release released;
  return search(budget, random);
}

Card choose_in_bridge(int trump, int contract, py::handle played, const Four<py::object>& seen,
                      const Four<std::tuple<int, int, Four<int>, Four<int>>>& suggested, int usual,
                      int budget, py::handle rng) {
  BridgeView view{{within(trump, 0, kNoTrump)}, contract, read_cards(played.ptr()), {}, {}};
  for (int hand = 0; hand < 4; ++hand) {
    const auto& [least, most, lengths, longest] = suggested[hand];
    view.seen[hand] = held(seen[hand]).once, view.suggested[hand] = {least, most, lengths, longest};
  }
  const Card card = Card(within(usual, 0, kDeckSize - 1));
  return think(budget, rng,
               [&](int work, FastRandom& random) { return bridge_card(view, card, work, random); });
}

// The tricks of the side on lead, which is that of the first hand.
int double_dummy(int trump, const Four<py::object>& hands) {
  Bridge::Round round;
  Mask all = 0;
  for (int hand = 0; hand < 4; ++hand) {
    const Mask cards = round.hands[hand] = held(hands[hand]).once;
    require_possible(!(cards & (all | kJokers)) && size_of(cards) == size_of(round.hands[0]));
    all |= cards;
  }
  round.start(size_of(round.hands[0]), 0);
  const py::gil_scoped_release released;
  return DoubleDummy({within(trump, 0, kNoTrump)}, round.left, round.left).tricks(round, 0);
}

py::object choose_in_shengji(const std::tuple<bool, bool, int, int>& rules, int level, int trump,
                             bool level_tractors, int seat, int banker, int points, py::handle hand,
                             py::handle kitty, const Four<py::object>& showing,
                             const Four<py::object>& played, const std::vector<int>& trick_sizes,
                             const ShengjiPolicy::Weights& weights, int budget, py::handle rng) {
  const auto& [throws, doubling, per_attempt, per_card] = rules;
  ShengjiView view{{throws, doubling, per_attempt, per_card},
                   {within(level, 0, kAce), within(trump, 0, kNoTrump), level_tractors},
                   within(seat, 0, 3),
                   within(banker, 0, 3),
                   points,
                   held(hand),
                   held(kitty),
                   {},
                   {},
                   trick_sizes};
  for (int other = 0; other < 4; ++other) {
    view.showing[other] = held(showing[other]);
    view.played[other] = read_cards(played[other].ptr());
  }
  return as_cards(think(budget, rng, [&](int work, FastRandom& random) {
    return shengji_cards(view, weights, work, random);
  }));
}

double duel(const ShengjiPolicy::Weights& first, const ShengjiPolicy::Weights& second, int deals,
            py::handle rng) {
  return think(deals, rng, [&](int count, FastRandom& random) {
    return shengji_duel(first, second, count, random);
  });
}

using NapoleonOptions = std::tuple<int, bool, bool, bool>;

Napoleon napoleon_rules(const NapoleonOptions& options) {
  const auto& [seats, no_trump, forcing, napoleon_leads] = options;
  return {within(seats, 4, Napoleon::kMostSeats), no_trump, forcing, napoleon_leads};
}

// A call or a suit, and cards.
std::pair<int, py::object> choose_in_napoleon(const NapoleonOptions& options, int seat, int button,
                                              const std::vector<int>& calls, py::handle hand,
                                              py::handle kitty, py::handle buried,
                                              py::handle called, py::handle forced,
                                              py::handle played, const std::vector<int>& suits_led,
                                              int budget, py::handle rng) {
  const Napoleon rules = napoleon_rules(options);
  const NapoleonView view{rules,
                          within(seat, 0, rules.seats - 1),
                          within(button, 0, rules.seats - 1),
                          calls,
                          held(hand).once,
                          held(kitty).once,
                          held(buried).once,
                          lowest_bit(held(called).once),
                          held(forced).once,
                          read_cards(played.ptr()),
                          suits_led};
  const Napoleon::Move move =
      think(budget, rng, [&](int work, FastRandom& random) -> Napoleon::Move {
        if (!view.kitty) return {0, napoleon_call(view, work, random)};
        if (view.called) return napoleon_move(view, work, random);
        return {(view.buried ? napoleon_name : napoleon_burial)(view, work, random)};
      });
  return {move.suit, as_cards({move.card, 0})};
}

// For holding the native round against the rule book: before each move, the seat, its legal cards
// and whether it may demand; and then the payoffs. A move is its cards, none or one, and a suit.
py::tuple follow_napoleon(const NapoleonOptions& options, int napoleon, int level, int trump,
                          py::handle called, const std::vector<py::object>& hands,
                          const std::vector<std::pair<py::object, int>>& moves) {
  const Napoleon rules = napoleon_rules(options);
  Napoleon::Round round;
  round.napoleon = within(napoleon, 0, rules.seats - 1), round.level = level;
  round.trump = within(trump, 0, kNoTrump);
  for (int seat = 0; seat < rules.seats; ++seat) round.hands[seat] = held(hands.at(seat)).once;
  rules.name(round, held(called).once);
  py::list steps, payoffs;
  for (const auto& [cards, suit] : moves) {
    steps.append(py::make_tuple(round.to_act(), as_cards({Napoleon::legal(round), 0}),
                                rules.may_demand(round)));
    rules.play(round, {held(cards).once, within(suit, 0, kSuitCount - 1)});
  }
  for (int seat = 0; seat < rules.seats; ++seat) payoffs.append(rules.payoff(round, seat));
  return py::make_tuple(steps, payoffs);
}

}  // namespace

void bind(py::module_& module) {
  module.def("choose_in_bridge", choose_in_bridge);
  module.def("double_dummy", double_dummy);
  module.def("choose_in_shengji", choose_in_shengji);
  module.def("shengji_duel", duel);
  module.def("choose_in_napoleon", choose_in_napoleon);
  module.def("follow_napoleon", follow_napoleon);
}

}  // namespace showhand::bindings::for_tricks
