#include "bindings/views.hpp"

#include <algorithm>
#include <array>

#include "bindings/cards.hpp"

namespace showhand::bindings {
namespace for_views {
namespace {

using betting::Betting, betting::Chips, betting::kNobody;

// Each card's text, and then that of an unknown one. showhand.cards.json_form sets these once.
PyObject* texts[kCardIds + 1];

// Makes the dicts of a view: copying a blank one is quicker than growing each from nothing.
class Form {
 public:
  void define(std::initializer_list<const char*> names) {
    blank_ = own(PyDict_New()).release().ptr();
    for (const char* name : names) {
      names_.push_back(own(PyUnicode_InternFromString(name)).release().ptr());
      set(blank_, int(names_.size()) - 1, py::int_(0));
    }
  }

  void set_usual(int field, py::handle value) { set(blank_, field, value); }

  py::object blank() const { return own(PyDict_Copy(blank_)); }

  void set(py::handle dict, int field, py::handle value) const {
    if (PyDict_SetItem(dict.ptr(), names_[field], value.ptr()) < 0) throw py::error_already_set();
  }

  void set(py::handle dict, int field, Chips number) const {
    if (number) set(dict, field, own(PyLong_FromLongLong(number)));
  }

 private:
  PyObject* blank_;
  std::vector<PyObject*> names_;
};

// The fields are those of games/poker/schema.py, after the four that every view has.
Form player_form, view_form;
enum PlayerField { kStack, kOwnBet, kPaid, kFolded, kCards, kShowing, kDiscarded };
enum ViewField {
  kGame,
  kSeat,
  kToAct,
  kPayoffs,
  kStreet,
  kPhase,
  kButton,
  kPot,
  kBet,
  kBoard,
  kHand,
  kDiscards,
  kRaises,
  kCalls,
  kPlayers
};

py::object card_texts(PyObject* cards) {
  if (!texts[kCardIds]) throw py::type_error("set_card_texts() has not been called");
  const bool empty = cards == Py_None || (PyTuple_CheckExact(cards) && Py_SIZE(cards) == 0);
  if (empty) return own(PyList_New(0));
  const py::object items = own(PySequence_Tuple(cards));  // a tuple stays itself
  const Py_ssize_t size = PyTuple_GET_SIZE(items.ptr());
  py::object list = own(PyList_New(size));
  for (Py_ssize_t i = 0; i < size; ++i) {
    PyObject* const item = PyTuple_GET_ITEM(items.ptr(), i);
    std::size_t id = plain_id(item);
    if (id >= kCardIds) {
      id = item == Py_None ? kCardIds : integer_argument(item, "a card", 0, kCardIds - 1);
    }
    PyList_SET_ITEM(list.ptr(), i, Py_NewRef(texts[id]));
  }
  return list;
}

py::object cards_of(PyObject* by_seat, int seat) {
  py::object cards = own(PySequence_GetItem(by_seat, seat));
  if (!PyTuple_Check(cards.ptr())) throw py::type_error("a seat's cards are a tuple");
  return cards;
}

// A tuple of tuples as JSON would give it back.
py::object lists(PyObject* rows) {
  if (!PyTuple_Check(rows)) throw py::type_error("the moves are a tuple");
  py::object list = own(PyList_New(PyTuple_GET_SIZE(rows)));
  for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(rows); ++i) {
    PyList_SET_ITEM(list.ptr(), i, own(PySequence_List(PyTuple_GET_ITEM(rows, i))).release().ptr());
  }
  return list;
}

py::object players(const Betting& betting, PyObject* hands, PyObject* showing, PyObject* discards) {
  py::object list = own(PyList_New(betting.seats()));
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const py::handle player = player_form.blank().release();
    PyList_SET_ITEM(list.ptr(), seat, player.ptr());
    player_form.set(player, kStack, betting.chips()[seat].stack);
    player_form.set(player, kOwnBet, betting.chips()[seat].bet);
    player_form.set(player, kPaid, betting.chips()[seat].paid);
    if (!(betting.live() >> seat & 1)) player_form.set(player, kFolded, py::handle(Py_True));
    player_form.set(player, kCards, Py_SIZE(cards_of(hands, seat).ptr()));
    player_form.set(player, kShowing, card_texts(cards_of(showing, seat).ptr()));
    player_form.set(player, kDiscarded, Py_SIZE(cards_of(discards, seat).ptr()));
  }
  return list;
}

PyObject* card_texts_of(PyObject*, PyObject* const* args, Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    PyObject* cards;
    if (count == 1 && !keywords) {
      cards = args[0];
    } else {
      sort_arguments("card_texts", {"cards"}, 1, args, count, keywords, &cards);
    }
    return card_texts(cards).release().ptr();
  });
}

PyMethodDef functions[] = {{"card_texts", as_method(card_texts_of), METH_FASTCALL | METH_KEYWORDS,
                            "card_texts($module, /, cards)\n--\n\n"
                            "Such as [\"As\", \"Kd\"]. JSON would otherwise write them as ints."},
                           {}};

}  // namespace

void bind(py::module_& module) {
  if (PyModule_AddFunctions(module.ptr(), functions) < 0) throw py::error_already_set();
  player_form.define({"stack", "bet", "paid", "folded", "cards", "showing", "discarded"});
  player_form.set_usual(kFolded, Py_False);
  view_form.define({"game", "seat", "to_act", "payoffs", "street", "phase", "button", "pot", "bet",
                    "board", "hand", "discards", "raises", "calls", "players"});
  module.def("set_card_texts", [](const py::tuple& given) {
    for (int id = 0; id <= kCardIds; ++id) texts[id] = py::object(given[id]).release().ptr();
  });
}

}  // namespace for_views

PyObject* poker_view(betting::Betting& betting, PyObject* const* args) {
  using namespace for_views;
  std::array<PyObject*, 12> given;
  std::copy_n(args, given.size(), given.begin());
  const auto [game, seat, to_act, payoffs, street, phase, board, hands, showing, discards, raises,
              calls] = given;
  const int viewer =
      seat == Py_None ? kNobody : int(integer_argument(seat, "seat", 0, betting.seats() - 1));
  const auto own_cards = [&](PyObject* by_seat) {
    return viewer == kNobody ? own(PyList_New(0)) : card_texts(cards_of(by_seat, viewer).ptr());
  };
  py::object dict = view_form.blank();
  const auto set = [&](ViewField field, auto value) { view_form.set(dict, field, value); };
  set(kGame, py::handle(game));
  set(kSeat, viewer == kNobody ? py::object(py::none()) : own(PyLong_FromLong(viewer)));
  set(kToAct, own(PySequence_List(to_act)));
  set(kPayoffs, payoffs == Py_None ? py::object(py::none()) : own(PySequence_List(payoffs)));
  set(kStreet, py::handle(street));
  set(kPhase, py::handle(phase));
  set(kButton, Chips((betting.left_of_button() + betting.seats() - 1) % betting.seats()));
  set(kPot, payoffs == Py_None ? betting.pot() : 0);
  set(kBet, betting.current());
  set(kBoard, card_texts(board));
  set(kHand, own_cards(hands));
  set(kDiscards, own_cards(discards));
  set(kRaises, lists(raises));
  set(kCalls, own(PySequence_List(calls)));
  set(kPlayers, players(betting, hands, showing, discards));
  return dict.release().ptr();
}

}  // namespace showhand::bindings
