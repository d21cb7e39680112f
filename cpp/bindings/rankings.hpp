// The native side of showhand.Ranking.
#pragma once

#include "bindings/python.hpp"
#include "rankings/ranking.hpp"

namespace showhand::bindings {

// A built ranking. A make_...() function returns one, and the Python class is constructed from it.
struct Rules {
  std::shared_ptr<const Ranking> ranking;
  ThreeCardTable three_cards = ranking->three_card_table();
};

using RankingObject = Holder<Rules>;

inline const Ranking& ranking_of(py::handle self) { return *RankingObject::checked(self).ranking; }

void bind_ranking_makers(py::module_& module);

}  // namespace showhand::bindings
