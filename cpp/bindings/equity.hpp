// What the bindings of equity share: the fast readers, which decline whatever is wrong or unusual.
#pragma once

#include "bindings/cards.hpp"
#include "odds/equity.hpp"
#include "odds/question.hpp"

namespace showhand::bindings::for_equity {

void bind_entry(py::module_& module);
void bind_rows(py::module_& module);
void bind_weights(py::module_& module);

// (high, low, cards, board), which must outlive the result.
odds::Game read_game(py::handle fields);

// (high, low, [({mask: weight}, missing), ...], board, dead, board_missing), checked in Python.
// An Omaha range comes as the bytes of its combos, in the order of their masks.
odds::Spot read_spot(const py::tuple& fields);

inline constexpr Mask kDeclined = ~Mask{0};

Mask read_other_mask(PyObject* cards);

// Distinct cards, in a form that reading does not use up; or else kDeclined.
SHOWHAND_INLINE Mask read_mask(PyObject* cards) {
  Mask mask = 0, repeated = 0;
  const auto size = read_plain(cards, kCardIds, [&](Card card) {
    repeated |= mask & kCardBits.of[card];
    mask |= kCardBits.of[card];
  });
  return size < 0 ? read_other_mask(cards) : repeated ? kDeclined : mask;
}

// The same for a board or the dead cards, which may be absent or None.
SHOWHAND_INLINE Mask read_optional_mask(PyObject* cards) {
  return !cards || cards == Py_None ? 0 : read_mask(cards);
}

// The same for a player, who may be "random".
SHOWHAND_INLINE Mask read_player_mask(PyObject* player) {
  const bool is_random =
      PyUnicode_CheckExact(player) && PyUnicode_CompareWithASCIIString(player, "random") == 0;
  return is_random ? 0 : read_mask(player);
}

// The items of a list or tuple of up to kMostPlayers; none for anything else. They are held, as
// another thread or an item's own code may change the list.
class Players {
 public:
  explicit Players(PyObject* players) {
    if (!PyList_CheckExact(players) && !PyTuple_CheckExact(players)) return;
#if defined(Py_GIL_DISABLED)
    Py_BEGIN_CRITICAL_SECTION(players);
#endif
    size_ = Py_SIZE(players) <= odds::kMostPlayers ? int(Py_SIZE(players)) : 0;
    for (int p = 0; p < size_; ++p) items_[p] = Py_NewRef(PySequence_Fast_ITEMS(players)[p]);
#if defined(Py_GIL_DISABLED)
    Py_END_CRITICAL_SECTION();
#endif
  }
  Players(const Players&) = delete;
  ~Players() {
    for (int p = 0; p < size_; ++p) Py_DECREF(items_[p]);
  }

  int size() const { return size_; }
  PyObject* operator[](int p) const { return items_[p]; }

 private:
  PyObject* items_[odds::kMostPlayers];
  int size_ = 0;
};

}  // namespace showhand::bindings::for_equity
