// showhand.equity: answers exact questions in plain forms itself, and hands every other call, and
// so every wrong one, to the Python function that it wraps.
#include <cstddef>

#include "base/combinations.hpp"
#include "bindings/equity.hpp"
#include "bindings/rankings.hpp"
// Older Pythons declare PyMemberDef here, with macros that must follow the other headers.
#include <structmember.h>

namespace showhand::bindings::for_equity {
namespace {

// The parameters of equity(), and the fields of Equity.
enum Parameter {
  kPlayers,
  kBoard,
  kDead,
  kGame,
  kMethod,
  kStdError,
  kSeed,
  kThreads,
  kByPosition,
  kCombos = kByPosition,
  kProgress,
  kExecutor,
  kParameters
};
constexpr const char* kParameterNames[] = {"players", "board",     "dead",    "game",
                                           "method",  "std_error", "seed",    "threads",
                                           "combos",  "progress",  "executor"};
constexpr const char* kFieldNames[] = {"equity", "win",     "tie",   "std_error",
                                       "exact",  "samples", "combos"};
constexpr std::size_t kFields = std::size(kFieldNames);

py::object interned(const char* text) { return own(PyUnicode_InternFromString(text)); }

// The place of a text among interned ones, or their number.
std::size_t place_of(PyObject* text, std::span<const py::object> names) {
  std::size_t i = 0;
  while (i < names.size() && !names[i].is(py::handle(text))) ++i;
  if (i < names.size() || !PyUnicode_CheckExact(text)) return i;
  for (i = 0; i < names.size() && PyUnicode_Compare(text, names[i].ptr()) != 0;) ++i;
  return i;
}

bool is_int_within(PyObject* object, long long least, long long most) {
  if (!PyLong_CheckExact(object)) return false;
  int overflow;
  const long long value = PyLong_AsLongLongAndOverflow(object, &overflow);
  return !overflow && least <= value && value <= most;
}

// Makes Equity objects by filling their slots, as their __init__ costs more than most answers.
class Results {
 public:
  explicit Results(py::type type) : type_(type) {
    const auto* slots = static_cast<PyMemberDef*>(
        PyType_GetSlot(reinterpret_cast<PyTypeObject*>(type.ptr()), Py_tp_members));
    for (std::size_t i = 0; i < kFields; ++i) {
      const PyMemberDef* slot = slots;
      while (slot && slot->name && std::string_view(slot->name) != kFieldNames[i]) ++slot;
      if (!slot || !slot->name) throw py::type_error("expected slots");
      offsets_[i] = slot->offset;
    }
    for (int players = 2; players <= odds::kMostPlayers; ++players) {
      zeros_[players] = tuple_of(players, [](int) { return 0.0; });
    }
    for_each_subset(kFullDeck, 2, [&](Mask cards) {
      const Card a = lowest_card(cards), b = lowest_card(cards & (cards - 1));
      const Card pair[] = {std::max(a, b), std::min(a, b)};
      pairs_[pair_index(cards)] = card_tuple(pair);
    });
  }

  py::object make(int players, const odds::Tally& tally) const {
    const double boards = tally.boards;
    return make(
        players, [&](int p) { return tally.equity(p); },
        [&](int p) { return tally.wins[p] / boards; },
        [&](int p) { return tally.ties[p] / boards; }, py::none());
  }

  py::object make(const odds::Spot& spot, const odds::Sums& sums) const {
    const auto field = [&](double odds::Shares::* sum) {
      return [&sums, sum](int p) { return sums.players[p].part(sums.players[p].*sum); };
    };
    return make(spot.size(), field(&odds::Shares::equity), field(&odds::Shares::win),
                field(&odds::Shares::tie), sums.combos.empty() ? py::none() : combos(spot, sums));
  }

 private:
  py::object make(int players, auto equity, auto win, auto tie, py::object by_combo) const {
    py::object fields[kFields] = {tuple_of(players, equity), tuple_of(players, win),
                                  tuple_of(players, tie),    zeros_[players],
                                  py::bool_(true),           no_samples_,
                                  std::move(by_combo)};
    auto* type = reinterpret_cast<PyTypeObject*>(type_.ptr());
    py::object result = own(type->tp_alloc(type, 0));
    for (std::size_t i = 0; i < kFields; ++i) {
      *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(result.ptr()) + offsets_[i]) =
          fields[i].release().ptr();
    }
    return result;
  }

  py::object tuple_of(int players, auto value) const {
    py::object tuple = own(PyTuple_New(players));
    for (int p = 0; p < players; ++p) {
      PyTuple_SET_ITEM(tuple.ptr(), p, own(PyFloat_FromDouble(value(p))).release().ptr());
    }
    return tuple;
  }

  py::object combos(const odds::Spot& spot, const odds::Sums& sums) const {
    py::tuple all(spot.size());
    for (int p = 0; p < spot.size(); ++p) {
      py::dict equities;
      for (std::size_t i = 0; i < sums.combos[p].size(); ++i) {
        const odds::Shares& of = sums.combos[p][i];
        if (!(of.all > 0)) continue;
        const py::object& pair = pairs_[pair_index(spot.players[p].combos[i].cards)];
        const py::object value = own(PyFloat_FromDouble(of.part(of.equity)));
        if (PyDict_SetItem(equities.ptr(), pair.ptr(), value.ptr()) < 0) {
          throw py::error_already_set();
        }
      }
      all[p] = std::move(equities);
    }
    return all;
  }

  py::object type_, zeros_[odds::kMostPlayers + 1], pairs_[kPairCount], no_samples_ = py::int_(0);
  Py_ssize_t offsets_[kFields];
};

// Nothing in it changes after it is made, so threads may share it.
class Shortcut {
 public:
  Shortcut(py::object general_path, py::object by_name, py::object by_ranking, py::type result,
           py::type range, std::pair<double, double> errors)
      : general(general_path),
        by_name_(by_name),
        by_ranking_(by_ranking),
        range_type_(range),
        errors_(errors),
        default_fields_(by_name(default_of(kGame))),
        default_game_(read_game(default_fields_)),
        results_(result) {
    py::object held[kParameters];
    PyObject* defaults[kParameters];
    for (int i = 0; i < kParameters; ++i) {
      parameters_[i] = interned(kParameterNames[i]);
      defaults[i] = (held[i] = default_of(Parameter(i))).ptr();
    }
    if (!read_options(defaults, defaults_)) throw py::type_error("expected plain defaults");
  }

  // Null if the call is one for the general path.
  py::object answer(PyObject* const* args, Py_ssize_t count, PyObject* keywords) const {
    PyObject* given[kParameters]{};
    if (count > kByPosition) return {};
    for (Py_ssize_t i = 0; i < count; ++i) given[i] = args[i];
    for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); ++k) {
      const std::size_t i = place_of(PyTuple_GET_ITEM(keywords, k), parameters_);
      if (i == kParameters || given[i]) return {};
      given[i] = args[count + k];
    }
    Options options = defaults_;
    if (!given[kPlayers] || !read_options(given, options)) return {};

    PyObject* const game = given[kGame];
    if (!game) return answer(default_game_, given[kPlayers], options);
    const bool is_name = PyUnicode_CheckExact(game);
    if (!is_name && !PyObject_TypeCheck(game, RankingObject::type)) return {};
    const py::object fields =
        own(PyObject_CallOneArg((is_name ? by_name_ : by_ranking_).ptr(), game));
    return answer(read_game(fields), given[kPlayers], options);
  }

  const py::object general;

 private:
  struct Options {
    Mask board, dead;
    odds::Method method;
    double std_error;
    long threads;
    bool with_combos;
  };

  py::object default_of(Parameter i) const {
    const py::object signature = py::module_::import("inspect").attr("signature")(general);
    return signature.attr("parameters")[kParameterNames[i]].attr("default");
  }

  // Changes the options that are given. False if one is for the general path.
  SHOWHAND_INLINE bool read_options(PyObject* const* given, Options& options) const {
    const auto is_set = [&](Parameter i) { return given[i] && given[i] != Py_None; };
    if (is_set(kProgress) || is_set(kExecutor)) return false;
    if (is_set(kSeed) && !is_int_within(given[kSeed], 0, LLONG_MAX)) return false;
    if (PyObject* threads = given[kThreads]) {
      if (!is_int_within(threads, 1, kMostThreads)) return false;
      options.threads = PyLong_AsLong(threads);
    }
    if (PyObject* method = given[kMethod]) {
      const std::size_t place = place_of(method, methods_);
      if (place == std::size(methods_)) return false;
      options.method = place ? odds::Method::kExact : odds::Method::kAuto;
    }
    if (PyObject* error = given[kStdError]) {
      options.std_error = PyFloat_CheckExact(error) ? PyFloat_AS_DOUBLE(error) : 0;
      if (!(errors_.first <= options.std_error && options.std_error <= errors_.second))
        return false;
    }
    if (PyObject* combos = given[kCombos]) {
      if (!PyBool_Check(combos)) return false;
      options.with_combos = combos == Py_True;
    }
    if (given[kBoard]) options.board = read_optional_mask(given[kBoard]);
    if (given[kDead]) options.dead = read_optional_mask(given[kDead]);
    return options.board != kDeclined && options.dead != kDeclined;
  }

  py::object answer(const odds::Game& game, PyObject* given, const Options& options) const {
    if (options.with_combos && game.cards != 2) return {};
    const Players players(given);
    odds::Question question(game, options.board, options.dead);
    std::vector<py::object> ranges;
    for (int p = 0; p < players.size(); ++p) {
      if (py::type::handle_of(players[p]).is(range_type_)) {
        ranges.push_back(py::getattr(players[p], packed_));
        question.add(ranges.back().cast<const odds::Range&>());
      } else if (const Mask cards = read_player_mask(players[p]); cards != kDeclined) {
        question.add(cards);
      } else {
        return {};
      }
    }
    if (!question.is_sound()) return {};
    if (question.is_known() && !options.with_combos) {
      return results_.make(players.size(), question.count());
    }
    return count_released(question, options);
  }

  SHOWHAND_NOINLINE py::object count_released(const odds::Question& question,
                                              const Options& options) const {
    const odds::Request request{options.method, options.std_error, options.with_combos, {}};
    const std::optional<odds::Spot> spot = question.spot(request.with_combos);
    if (!spot) return {};
    std::optional<odds::Sums> sums;
    run_released(py::int_(options.threads), py::none(), [&](const Workers& workers) {
      sums = odds::exact_equity(*spot, request, workers);
    });
    return sums ? results_.make(*spot, *sums) : py::object();
  }

  const py::object by_name_, by_ranking_, range_type_;
  const std::pair<double, double> errors_;  // the least and the greatest std_error
  const py::object default_fields_, packed_ = interned("_packed");
  const py::object methods_[2] = {interned("auto"), interned("exact")};
  py::object parameters_[kParameters];
  const odds::Game default_game_;
  const Results results_;
  Options defaults_{};
};

// An object and not a built-in function, so that it has a __dict__ for functools.update_wrapper.
struct Entry {
  PyObject base;
  vectorcallfunc call;
  PyObject *attributes, *weak_references;
  const Shortcut* shortcut;

  static Entry& of(PyObject* self) { return *reinterpret_cast<Entry*>(self); }
};

PyObject* call_entry(PyObject* self, PyObject* const* args, std::size_t count, PyObject* keywords) {
  return guarded([&] {
    const Shortcut& shortcut = *Entry::of(self).shortcut;
    py::object result = shortcut.answer(args, PyVectorcall_NARGS(count), keywords);
    return result ? result.release().ptr()
                  : PyObject_Vectorcall(shortcut.general.ptr(), args, count, keywords);
  });
}

void destroy_entry(PyObject* self) {
  PyTypeObject* type = Py_TYPE(self);
  PyObject_ClearWeakRefs(self);
  Py_XDECREF(Entry::of(self).attributes);
  delete Entry::of(self).shortcut;
  type->tp_free(self);
  Py_DECREF(type);
}

// As a function does, it binds to an instance, shows its name and pickles by it.
PyObject* bind_to(PyObject* self, PyObject* instance, PyObject*) {
  return instance && instance != Py_None ? PyMethod_New(self, instance) : Py_NewRef(self);
}
PyObject* show_entry(PyObject* self) {
  return PyObject_Repr(Entry::of(self).shortcut->general.ptr());
}
PyObject* reduce_entry(PyObject* self, PyObject*) {
  return PyObject_GetAttrString(self, "__qualname__");
}

py::object make_entry(py::object general, py::object by_name, py::object by_ranking,
                      py::type result, py::type range, std::pair<double, double> errors) {
  static PyMethodDef methods[] = {{"__reduce__", reduce_entry, METH_NOARGS, nullptr}, {}};
  static PyGetSetDef properties[] = {
      {"__dict__", PyObject_GenericGetDict, PyObject_GenericSetDict, nullptr, nullptr}, {}};
  static PyMemberDef members[] = {
      {"__vectorcalloffset__", T_PYSSIZET, offsetof(Entry, call), READONLY, nullptr},
      {"__dictoffset__", T_PYSSIZET, offsetof(Entry, attributes), READONLY, nullptr},
      {"__weaklistoffset__", T_PYSSIZET, offsetof(Entry, weak_references), READONLY, nullptr},
      {}};
  PyType_Slot slots[] = {{Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
                         {Py_tp_dealloc, reinterpret_cast<void*>(destroy_entry)},
                         {Py_tp_descr_get, reinterpret_cast<void*>(bind_to)},
                         {Py_tp_repr, reinterpret_cast<void*>(show_entry)},
                         {Py_tp_methods, methods},
                         {Py_tp_getset, properties},
                         {Py_tp_members, members},
                         {0, nullptr}};
  PyType_Spec spec{"showhand._core.native_function", sizeof(Entry), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_IMMUTABLETYPE |
                       Py_TPFLAGS_DISALLOW_INSTANTIATION,
                   slots};
  auto shortcut = std::make_unique<Shortcut>(general, by_name, by_ranking, result, range, errors);
  const py::object type = own(PyType_FromSpec(&spec));
  py::object self = own(PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type.ptr()), 0));
  Entry::of(self.ptr()).call = call_entry;
  Entry::of(self.ptr()).shortcut = shortcut.release();
  return self;
}

}  // namespace

void bind_entry(py::module_& module) { module.def("equity_entry", make_entry); }

}  // namespace showhand::bindings::for_equity
