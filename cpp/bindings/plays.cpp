// The shedding games and 十三支. The Python layer has checked the masks and rules that arrive here.
#include <pybind11/stl.h>

#include "bindings/two_decks.hpp"
#include "games/big_two/plays.hpp"
#include "games/chinese_poker/arrangements.hpp"
#include "games/doudizhu/wild.hpp"
#include "games/guandan/plays.hpp"
#include "games/paodekuai/plays.hpp"

namespace showhand::bindings::for_plays {
namespace {

using plays::Play;
using PlayFields = std::optional<std::array<int, 3>>;  // a play's kind, strength and size

std::optional<Play> play_of(const PlayFields& fields) {
  return fields ? std::optional(Play{(*fields)[0], (*fields)[1], (*fields)[2], {}}) : std::nullopt;
}

// Instances of showhand.Play, a named tuple of kind, cards and strength. Making them here is
// several times quicker than calling the class.
py::list to_python(std::span<const Play> found, const py::type& play_class,
                   const py::tuple& kinds) {
  auto* type = reinterpret_cast<PyTypeObject*>(play_class.ptr());
  if (!PyType_IsSubtype(type, &PyTuple_Type)) throw py::type_error("expected a named tuple");
  py::list result(found.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Play& play = found[i];
    py::object fields[] = {kinds[play.kind],
                           card_tuple({play.cards.data(), std::size_t(play.size)}),
                           py::int_(play.strength)};
    py::object item = own(type->tp_alloc(type, 3));
#if PY_VERSION_HEX >= 0x030E0000
    reinterpret_cast<PyTupleObject*>(item.ptr())->ob_hash = -1;  // not yet worked out
#endif
    for (int f = 0; f < 3; ++f) PyTuple_SET_ITEM(item.ptr(), f, fields[f].release().ptr());
    PyList_SET_ITEM(result.ptr(), i, item.release().ptr());
  }
  return result;
}

// A list of plays stays in this form until Python looks at one.
py::bytes packed(const std::vector<Play>& found) {
  return {reinterpret_cast<const char*>(found.data()), found.size() * sizeof(Play)};
}

py::list unpack_plays(std::string_view bytes, const py::type& play_class, const py::tuple& kinds) {
  std::vector<Play> found(bytes.size() / sizeof(Play));
  std::copy_n(bytes.data(), found.size() * sizeof(Play), reinterpret_cast<char*>(found.data()));
  return to_python(found, play_class, kinds);
}

std::vector<Play> doudizhu_plays(Mask hand, const PlayFields& to_beat, bool any_kickers,
                                 unsigned wild) {
  const auto last = play_of(to_beat);
  const Play* target = last ? &*last : nullptr;
  return wild ? plays::doudizhu::list_wild_plays(hand, target, any_kickers, wild)
              : plays::doudizhu::list_plays(hand, target, any_kickers);
}

plays::big_two::Rules big_two_rules(const std::array<int, 10>& f) {
  return {{f[0], f[1], f[2], f[3]},
          plays::big_two::Straights(f[4]),
          f[5] != 0,
          f[6] != 0,
          f[7] != 0,
          f[8] != 0,
          f[9] != 0};
}

TwoDecks guandan_cards(py::handle given, const std::string& place) {
  constexpr int kMost = plays::guandan::kHandSize;
  const TwoDecks cards = read_two_decks(given.ptr(), place);
  if (cards.size() <= kMost) return cards;
  throw CardError(place + ": " + std::to_string(cards.size()) + " cards are more than the " +
                  std::to_string(kMost) + " of a hand");
}

void bind_guandan(py::module_& module) {
  using namespace plays::guandan;
  using Fields = std::pair<int, bool>;
  module.attr("GUANDAN_HAND") = kHandSize;
  module.def("guandan_plays", [](py::handle given, PlayFields to_beat, Fields f, bool as_hints) {
    const Rules rules{f.first, f.second};
    const TwoDecks hand = guandan_cards(given, "the hand");
    const auto last = play_of(to_beat);
    const auto found = list_plays(rules, hand, last ? &*last : nullptr);
    return as_hints ? packed(hints(rules, hand, found)) : packed(found);
  });
  module.def("guandan_readings", [](py::handle given, Fields f, py::type type, py::tuple kinds) {
    return to_python(readings({f.first, f.second}, guandan_cards(given, "the play")), type, kinds);
  });
  module.def("guandan_beats", [](std::array<int, 3> a, std::array<int, 3> b) {
    return beats(*play_of(a), *play_of(b));
  });
  module.def("guandan_heights", [](int level) {
    std::array<int, kCardIds> heights;
    for (Card card = 0; card < kCardIds; ++card) heights[card] = Rules{level, true}.height(card);
    return heights;
  });
}

void bind_paodekuai(py::module_& module) {
  using namespace plays::paodekuai;
  using Flags = std::array<bool, 3>;
  using Fields = std::array<int, 3>;
  module.def("paodekuai_plays", [](Mask hand, PlayFields to_beat, Flags flags, bool as_hints) {
    const Rules rules{flags[0], flags[1], flags[2]};
    const Fields last = to_beat.value_or(Fields{});
    const Body body{last[0], last[1], last[2]};
    const auto found = list_plays(rules, hand, to_beat ? &body : nullptr);
    return as_hints ? packed(hints(rules, hand, found)) : packed(found);
  });
  module.def("paodekuai_readings",
             [](Mask cards, Flags flags, bool last, py::type type, py::tuple kinds) {
               return to_python(readings({flags[0], flags[1], flags[2]}, cards, last), type, kinds);
             });
  module.def("paodekuai_beats",
             [](Fields a, Fields b) { return beats({a[0], a[1], a[2]}, {b[0], b[1], b[2]}); });
}

}  // namespace

void bind(py::module_& module) {
  using namespace plays;
  using Fields = std::array<int, 10>;
  module.attr("PLAY_BYTES") = sizeof(Play);
  module.def("unpack_plays", unpack_plays);
  module.def("doudizhu_plays", [](Mask hand, PlayFields to_beat, bool any_kickers, unsigned wild) {
    return packed(doudizhu_plays(hand, to_beat, any_kickers, wild));
  });
  module.def("doudizhu_hints", [](Mask hand, PlayFields to_beat, bool any_kickers, unsigned wild) {
    const auto found = doudizhu_plays(hand, to_beat, any_kickers, wild);
    return packed(wild ? doudizhu::wild_hints(hand, found, wild) : doudizhu::hints(hand, found));
  });
  module.def("doudizhu_readings",
             [](Mask cards, bool any_kickers, unsigned wild, py::type type, py::tuple kinds) {
               return to_python(wild ? doudizhu::wild_readings(cards, any_kickers, wild)
                                     : doudizhu::readings(cards, any_kickers),
                                type, kinds);
             });
  module.def("doudizhu_beats", [](std::array<int, 3> a, std::array<int, 3> b) {
    return doudizhu::beats(*play_of(a), *play_of(b));
  });
  module.def("big_two_plays", [](Mask hand, PlayFields to_beat, Fields rules) {
    const auto last = play_of(to_beat);
    return packed(big_two::list_plays(big_two_rules(rules), hand, last ? &*last : nullptr));
  });
  module.def("big_two_hints", [](Mask hand, PlayFields to_beat, Fields fields) {
    const auto last = play_of(to_beat);
    const auto rules = big_two_rules(fields);
    const auto found = big_two::list_plays(rules, hand, last ? &*last : nullptr);
    return packed(big_two::hints(rules, hand, found));
  });
  module.def("big_two_readings", [](Mask cards, Fields rules, py::type type, py::tuple kinds) {
    const auto play = big_two::read(big_two_rules(rules), cards);
    return to_python(play ? std::vector{*play} : std::vector<Play>{}, type, kinds);
  });
  module.def("big_two_beats", [](std::array<int, 3> a, std::array<int, 3> b, Fields rules) {
    return big_two::beats(big_two_rules(rules), *play_of(a), *play_of(b));
  });
  bind_guandan(module);
  bind_paodekuai(module);
  module.def("best_arrangements",
             [](Mask hand, double majority, double sweep,
                std::array<std::array<double, 10>, 3> bonuses, std::size_t count) {
               if (size_of(hand) != 13 || hand & ~kFullDeck || count == 0)
                 throw py::type_error("expected 13 cards");
               std::vector<std::pair<std::array<Mask, 3>, double>> found;
               const py::gil_scoped_release released;
               for (const auto& [rows, value] :
                    chinese_poker::best_arrangements(hand, {majority, sweep, bonuses}, count)) {
                 found.emplace_back(rows, value);
               }
               return found;
             });
}

}  // namespace showhand::bindings::for_plays
