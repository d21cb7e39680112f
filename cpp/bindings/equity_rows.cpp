// The loop of equity_many().
#include "bindings/arrays.hpp"
#include "bindings/equity.hpp"
#include "bindings/rng.hpp"
#include "odds/rows.hpp"

namespace showhand::bindings::for_equity {
namespace {

constexpr std::size_t kBytesAtOnce = 1 << 24;  // of spots that Python has read

// An integer array of (rows, places, cards), a tuple with an object for each row, or None.
class HeldRows {
 public:
  // With `nested`, each object is a list of `places` players. `read` gives one set's mask.
  HeldRows(py::handle given, std::size_t count, int places, bool nested, Mask (*read)(PyObject*)) {
    rows.places = places;
    if (given.is_none()) return;
    if (!PyTuple_Check(given.ptr())) {
      hold_array(given, count);
      return;
    }
    if (py::len(given) != count) throw py::type_error("the rows do not fit together");
    masks_.assign(count * places, kDeclined);  // which no question accepts
    rows.masks = masks_.data();
    for (std::size_t row = 0; row < count; ++row) {
      PyObject* const item = PyTuple_GET_ITEM(given.ptr(), row);
      Mask* const to = &masks_[row * places];
      if (!nested) {
        *to = read(item);
      } else if (const Players players(item); players.size() == places) {
        for (int p = 0; p < places; ++p) to[p] = read(players[p]);
      }
      if (row % 65536 == 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
  }

  odds::CardRows rows;

 private:
  void hold_array(py::handle given, std::size_t count) {
    view_ = py::reinterpret_borrow<py::buffer>(given).request();
    if (view_.ndim != 3 || std::size_t(view_.shape[0]) != count || view_.shape[1] != rows.places ||
        view_.shape[2] > kCardIds || view_.format.find_last_of("bBhHiIlLqQ") == std::string::npos) {
      throw py::type_error("the rows do not fit together");
    }
    rows.ids = static_cast<const char*>(view_.ptr);
    rows.row_stride = view_.strides[0], rows.place_stride = view_.strides[1];
    rows.card_stride = view_.strides[2];
    rows.cards = int(view_.shape[2]), rows.item_size = int(view_.itemsize);
  }

  py::buffer_info view_;
  std::vector<Mask> masks_;
};

// The rows from `first` on, as far as the spots of those that the core declines fit in memory.
odds::Stretch read_stretch(const odds::Rows& rows, const odds::Survey& survey, std::size_t first,
                           py::handle read_row) {
  odds::Stretch stretch{first, std::max(first, survey.declined)};
  std::size_t bytes = 0;
  for (std::size_t& row = stretch.end; row < rows.count && bytes < kBytesAtOnce; ++row) {
    if (row % 65536 == 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (odds::is_sound(rows, row)) continue;
    const odds::Spot& spot = stretch.declined[row] = read_spot(read_row(row));
    for (const odds::Player& player : spot.players) {
      bytes += sizeof spot + sizeof player + player.combos.size() * sizeof(odds::Combo);
    }
  }
  return stretch;
}

// Fills `out`. For a row that the core declines, read_row(row) gives the spot or says what is
// wrong.
void equity_of_rows(py::handle game, py::handle hands, bool nested, py::handle boards,
                    py::handle dead, int opponents, const odds::Range* range, py::handle read_row,
                    int method, double std_error, py::handle rng, py::handle threads,
                    py::handle progress, py::handle out) {
  const std::size_t count = py::len(hands);
  const ContiguousArray<double> equities(out);
  const int places = count ? int(equities.size() / count) : 0;
  const Mask gone = read_optional_mask(dead.ptr());
  if (!places || opponents < 0 || opponents > odds::kMostPlayers - places) {
    if (count) read_row(0);
    return;
  }

  const HeldRows own(hands, count, places, nested, [](PyObject* x) { return read_player_mask(x); });
  const HeldRows shared(boards, count, 1, false, [](PyObject* x) { return read_optional_mask(x); });
  const odds::Rows rows{read_game(game), count, own.rows, shared.rows, gone, opponents, range};
  const odds::Request request{odds::Method(method), std_error, false, rng_of(rng).reserve(0)};
  double* const to = equities.data(count * places);

  odds::Survey survey;
  run_released(threads, py::none(),
               [&](const Workers& workers) { survey = odds::survey_rows(rows, to, workers); });
  if (survey.is_finished && request.method != odds::Method::kSample) return;

  odds::Stretch stretch = read_stretch(rows, survey, 0, read_row);
  // A bad row must not cost the work before it, so the later stretches are read twice.
  for (std::size_t row = stretch.end; row < count;)
    row = read_stretch(rows, survey, row, read_row).end;
  for (; stretch.first < count; stretch = read_stretch(rows, survey, stretch.end, read_row)) {
    run_released(threads, progress, [&](const Workers& workers) {
      const double first = double(stretch.first), size = double(stretch.end) - first;
      const Workers part{workers.threads, [&](double done) {
                           workers.watch((first + done * size) / double(count));
                         }};
      odds::finish_rows(rows, survey, stretch, request, to, part);
    });
  }
}

}  // namespace

void bind_rows(py::module_& module) { module.def("equity_of_rows", equity_of_rows); }

}  // namespace showhand::bindings::for_equity
