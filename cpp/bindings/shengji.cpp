// 升级. The public calls check everything; the game has checked what it passes to the others.
#include <pybind11/stl.h>

#include <algorithm>
#include <string_view>

#include "bindings/two_decks.hpp"
#include "games/shengji/tricks.hpp"

namespace showhand::bindings::for_shengji {
namespace {

using namespace shengji;
using shengji::Shape;  // and not the rankings' one

// The place of a one-letter text among `letters`, in either case.
int letter_argument(PyObject* text, const char* name, std::string_view letters,
                    const char* wanted) {
  const auto must = [&] { return std::string(name) + " must be " + wanted + ", not "; };
  if (!PyUnicode_Check(text)) throw py::type_error(must() + type_and_value(text));
  const bool ten = PyUnicode_CompareWithASCIIString(text, "10") == 0;
  const Py_UCS4 letter = ten                               ? 'T'
                         : PyUnicode_GET_LENGTH(text) == 1 ? PyUnicode_READ_CHAR(text, 0)
                                                           : 0;
  const Py_UCS4 capital = letter >= 'a' ? letter - ('a' - 'A') : letter;
  const std::size_t place = letter <= 'z' ? letters.find(char(capital)) : letters.npos;
  if (place == letters.npos) throw ShowhandError(must() + short_repr(text));
  return int(place);
}

// From the arguments level, trump and level_tractors, which is null if it was left out.
Order read_order(PyObject* const* given) {
  const int level = letter_argument(given[0], "level", "23456789TJQKA", "a rank from '2' to 'A'");
  const int trump = given[1] == Py_None
                        ? kTrumps
                        : letter_argument(given[1], "trump", "CDHS", "'c', 'd', 'h', 's' or None");
  if (given[2] && !PyBool_Check(given[2])) {
    throw py::type_error("level_tractors must be True or False, not " + type_and_value(given[2]));
  }
  return {level, trump, given[2] != Py_False};
}

TwoDecks checked_lead(const Order& order, TwoDecks lead) {
  if (!lead.once) throw CardError("the lead has no cards");
  const Card first = lowest_card(lead.once);
  if (const Mask others = lead.once & ~order.cards_of(order.suit(first))) {
    const Card other = lowest_card(others);
    const bool trumps = order.suit(first) == kTrumps || order.suit(other) == kTrumps;
    throw CardError("the lead mixes suits: " + card_text(first) + " and " + card_text(other) +
                    (trumps ? ", of which only one is a trump" : ""));
  }
  return lead;
}

// Each has a card or is a hand, and two decks are soon used up.
constexpr std::size_t kMostGroups = 2 * kCardIds;

std::vector<TwoDecks> read_groups(PyObject* groups, const std::string& name, TwoDecks all) {
  if (PyUnicode_Check(groups) || PyBytes_Check(groups) || !PySequence_Check(groups)) {
    throw py::type_error(name + " must be a list with each player's cards, not " +
                         type_and_value(groups));
  }
  std::vector<TwoDecks> found;
  for (py::handle group : own(PyObject_GetIter(groups))) {
    if (found.size() == kMostGroups) {
      throw CardError(name + " has more than " + std::to_string(kMostGroups) + " entries");
    }
    const auto place = [&] { return name + "[" + std::to_string(found.size()) + "]"; };
    found.push_back(read_beside(group.ptr(), place, all));
  }
  return found;
}

// Side suits and then trumps, each from its lowest card up.
int place_of(const Order& order, Card card) {
  return (order.suit(card) * kStepCount + order.step(card)) * kSuitCount + suit_of(card);
}

py::object in_order(const Order& order, TwoDecks cards) {
  std::vector<Card> ids;
  for (Mask rest : {cards.once, cards.twice}) {
    for (; rest; rest &= rest - 1) ids.push_back(lowest_card(rest));
  }
  std::ranges::sort(ids, {}, [&](Card card) { return place_of(order, card); });
  return card_tuple(ids);
}

PyObject* can_follow(PyObject*, PyObject* const* args, Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    PyObject* given[6];
    sort_arguments("can_follow", {"lead", "hand", "play", "level", "trump", "level_tractors"}, 5,
                   args, count, keywords, given, true);
    const Order order = read_order(given + 3);
    refuse_foreign_jokers({given[0], given[1], given[2]});
    TwoDecks all;
    const TwoDecks lead = checked_lead(order, read_beside(given[0], "the lead", all));
    const TwoDecks hand = read_beside(given[1], "the hand", all);
    const TwoDecks play = read_two_decks(given[2], "the play");
    return PyBool_FromLong(play.size() == lead.size() && hand.holds(play) &&
                           Duty(order, shape_of(order, lead), hand).breach(play) == Breach::kNone);
  });
}

PyObject* trick_winner(PyObject*, PyObject* const* args, Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    PyObject* given[4];
    sort_arguments("winner", {"plays", "level", "trump", "level_tractors"}, 3, args, count,
                   keywords, given, true);
    const Order order = read_order(given + 1);
    refuse_foreign_jokers({given[0]});
    const std::vector<TwoDecks> plays = read_groups(given[0], "plays", {});
    if (plays.empty()) throw CardError("plays is empty: it starts with the lead");
    const int size = checked_lead(order, plays[0]).size();
    for (std::size_t i = 1; i < plays.size(); ++i) {
      if (plays[i].size() == size) continue;
      throw CardError("plays[" + std::to_string(i) + "] must have as many cards as the lead, " +
                      std::to_string(size) + ", not " + std::to_string(plays[i].size()));
    }
    return PyLong_FromSize_t(winner(order, plays));
  });
}

PyObject* forced_lead(PyObject*, PyObject* const* args, Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    PyObject* given[5];
    sort_arguments("forced_lead", {"lead", "hands", "level", "trump", "level_tractors"}, 4, args,
                   count, keywords, given, true);
    const Order order = read_order(given + 2);
    refuse_foreign_jokers({given[0], given[1]});
    const TwoDecks lead = checked_lead(order, read_two_decks(given[0], "the lead"));
    const auto unit = beatable(order, lead, read_groups(given[1], "hands", lead));
    return unit ? in_order(order, unit->cards).release().ptr() : Py_NewRef(Py_None);
  });
}

#define SHOWHAND_ORDER "level, trump, level_tractors=True)\n--\n\n"
PyMethodDef public_functions[] = {
    {"can_follow", as_method(can_follow), METH_FASTCALL | METH_KEYWORDS,
     "can_follow($module, /, lead, hand, play, " SHOWHAND_ORDER
     "Whether `play` may follow `lead` from `hand`, which still holds it.\n\n"
     "A play of the wrong size, or with a card that is not held, gives False."},
    {"winner", as_method(trick_winner), METH_FASTCALL | METH_KEYWORDS,
     "winner($module, /, plays, " SHOWHAND_ORDER
     "The index of the play that wins the trick, or is winning it. plays[0] is the lead."},
    {"forced_lead", as_method(forced_lead), METH_FASTCALL | METH_KEYWORDS,
     "forced_lead($module, /, lead, hands, " SHOWHAND_ORDER
     "None if the lead stands against the other players' `hands`.\n\n"
     "For a throw that fails, the cards that must be led in its place."},
    {}};
#undef SHOWHAND_ORDER

TwoDecks cards_of(py::handle cards) { return read_two_decks(cards.ptr(), "the cards"); }

// With `ruff`, as if trumps had been led in the same shape.
Duty duty_of(const Order& order, py::handle lead, py::handle hand, bool ruff) {
  Shape led = shape_of(order, checked_lead(order, cards_of(lead)));
  if (ruff) led.suit = kTrumps;
  const TwoDecks held = cards_of(hand);
  if (held.size() < led.size || held.size() > kMostCounted) throw py::type_error("not a hand");
  return {order, led, held};
}

}  // namespace

void bind(py::module_& module) {
  if (PyModule_AddFunctions(module.ptr(), public_functions) < 0) throw py::error_already_set();
  for (const PyMethodDef* function = public_functions; function->ml_name; ++function) {
    module.attr(function->ml_name).attr("__module__") = "showhand.shengji";
  }
  const auto order_of = [](const py::tuple& rules) {
    PyObject* given[] = {py::object(rules[0]).ptr(), py::object(rules[1]).ptr(),
                         py::object(rules[2]).ptr()};
    return read_order(given);
  };
  module.def("shengji_places", [=](const py::tuple& rules) {
    const Order order = order_of(rules);
    std::vector<std::array<int, 3>> places;
    for (Card card = 0; card < kCardIds; ++card) {
      places.push_back({order.suit(card), order.step(card), place_of(order, card)});
    }
    return places;
  });
  module.def("shengji_units", [=](const py::tuple& rules, py::handle cards) {
    const Order order = order_of(rules);
    py::list found;
    for (const Unit& unit : units_of(order, checked_lead(order, cards_of(cards)))) {
      found.append(in_order(order, unit.cards));
    }
    return found;
  });
  module.def("shengji_breach",
             [=](const py::tuple& rules, py::handle lead, py::handle hand, py::handle play) {
               const Duty duty = duty_of(order_of(rules), lead, hand, false);
               std::vector<int> tractors;
               for (int length = kStepCount; length > 1; --length) {
                 tractors.insert(tractors.end(), duty.tractors[length], length);
               }
               return std::tuple(int(duty.breach(cards_of(play))), duty.pairs, tractors);
             });
  module.def("shengji_count", [=](const py::tuple& rules, py::handle lead, py::handle hand) {
    return duty_of(order_of(rules), lead, hand, false).count();
  });
  module.def("shengji_follow",
             [=](const py::tuple& rules, py::handle lead, py::handle hand, std::uint64_t index) {
               const Duty duty = duty_of(order_of(rules), lead, hand, false);
               return in_order(duty.order, duty.at(index));
             });
  module.def("shengji_preferred",
             [=](const py::tuple& rules, py::handle lead, const py::tuple& wishes, bool ruff) {
               const Duty duty = duty_of(order_of(rules), lead, wishes, ruff);
               return in_order(duty.order, duty.preferred(read_cards(wishes.ptr())));
             });
}

}  // namespace showhand::bindings::for_shengji
