#include "bindings/c_api.hpp"

#include <showhand.h>

#include <vector>

#include "bindings/rankings.hpp"
#include "rankings/poker.hpp"

namespace showhand::bindings::for_c_api {
namespace {

Strength evaluate_mask(Mask mask) noexcept {
  const Mask sizes = suit_sizes(mask);
  if (mask & ~kFullDeck || unsigned(total_size(sizes) - 5) > 2) [[unlikely]]
    return 0;
  return poker_strength(mask, sizes);
}

Strength evaluate(const Card* cards, std::size_t count) noexcept {
  if (count - 5 > 2) return 0;
  Mask mask = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Card card = cards[i];
    if (card >= kDeckSize) return 0;
    mask |= kCardBits.of[card];
  }
  const Mask sizes = suit_sizes(mask);
  return total_size(sizes) == int(count) ? poker_strength(mask, sizes) : 0;
}

int rank_class_of(Strength strength) noexcept { return rank_class(strength); }

int category(Strength strength) noexcept {
  return rank_class(strength) ? int(category_of(strength)) : -1;
}

const BuiltRanking& three_card_ranking(py::handle object) {
  const BuiltRanking& built = RankingObject::checked(object);
  if (built.three_cards.ids) return built;
  throw ShowhandError(built.ranking->shape().name + " is not a three-card ranking");
}

const showhand_ranking* ranking(PyObject* object) noexcept {
  try {
    return reinterpret_cast<const showhand_ranking*>(&three_card_ranking(object));
  } catch (...) {
    set_python_error();
    return nullptr;
  }
}

using Three = ThreeIds<unsigned>;

SHOWHAND_INLINE int compare_ids(ThreeCardTable table, const Upset& upset, Three a, Three b) {
  if (!a.are_distinct_below(table.ids) || !b.are_distinct_below(table.ids)) [[unlikely]]
    return SHOWHAND_REFUSED;
  return upset.compare(table.strengths[a.index()], table.strengths[b.index()]);
}

int compare(const showhand_ranking* handle, const Card* a, const Card* b) noexcept {
  const auto& built = *reinterpret_cast<const BuiltRanking*>(handle);
  return compare_ids(built.three_cards, built.ranking->upset(), {a[0], a[1], a[2]},
                     {b[0], b[1], b[2]});
}

showhand_api api{sizeof(showhand_api), evaluate, evaluate_mask, category,
                 rank_class_of,        ranking,  compare};

// A three-card ranking as words with no address among them, which Numba's cache can keep: the
// number of ids, the upset, then the table. Old caches hold this layout, so it cannot change.
py::bytes flat_ranking(py::handle object) {
  const auto& [rules, table] = three_card_ranking(object);
  const Upset& upset = rules->upset();
  std::vector<Strength> words{table.ids, upset.weak_end, upset.strong_begin, upset.strong_end};
  const unsigned hands = table.ids * (table.ids - 1) * (table.ids - 2) / 6;
  words.insert(words.end(), table.strengths, table.strengths + hands);
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(Strength)};
}

// Each hand is a card in each of the three low bytes.
int compare_flat(const Strength* words, std::uint32_t a, std::uint32_t b) noexcept {
  const auto unpack = [](std::uint32_t x) { return Three(x & 255, x >> 8 & 255, x >> 16 & 255); };
  return compare_ids({words + 4, words[0]}, {words[1], words[2], words[3]}, unpack(a), unpack(b));
}

}  // namespace

void bind(py::module_& module) {
  module.attr("C_API") = own(PyCapsule_New(&api, "showhand._core.C_API", nullptr));
  module.def("flat_ranking", flat_ranking);
  module.def("addresses", [] {
    py::dict found;
    found["evaluate_mask"] = reinterpret_cast<std::uintptr_t>(evaluate_mask);
    found["category"] = reinterpret_cast<std::uintptr_t>(category);
    found["rank_class"] = reinterpret_cast<std::uintptr_t>(rank_class_of);
    found["compare_flat"] = reinterpret_cast<std::uintptr_t>(compare_flat);
    return found;
  });
}

}  // namespace showhand::bindings::for_c_api
