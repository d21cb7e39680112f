// Builds rankings from options that the Python layer has checked.
#include <pybind11/stl.h>

#include "bindings/rankings.hpp"
#include "rankings/mask_ranking.hpp"
#include "rankings/three_card.hpp"
#include "rankings/wild_poker.hpp"

namespace showhand::bindings::for_ranking_makers {

void bind(py::module_& module) {
  module.def("make_mask_ranking", [](std::string name, int kind, bool partial, bool kickers,
                                     SuitValues suits) {
    const MaskRule rule{MaskRule::Kind(kind), kickers, {suits[0], suits[1], suits[2], suits[3]}};
    return BuiltRanking{make_mask_ranking({name, rule, partial})};
  });
  module.def("make_niuniu", [](std::string name, unsigned categories, SuitValues suits) {
    const MaskRule rule{
        MaskRule::kNiuniu, false, {suits[0], suits[1], suits[2], suits[3]}, categories};
    return BuiltRanking{make_mask_ranking({name, rule})};
  });
  module.def("make_wild_poker", [](int decks, Mask wild, bool partial) {
    return BuiltRanking{make_wild_poker(decks, wild, partial)};
  });
  module.def("make_three_card",
             [](std::string name, bool flush_over_straight, bool trips_over_straight_flush, int a23,
                int special_235, std::optional<SuitValues> suits, bool lowest_wins, Mask wild) {
               return BuiltRanking{
                   make_three_card({name, flush_over_straight, trips_over_straight_flush, A23(a23),
                                    Special235(special_235), suits, lowest_wins, wild})};
             });
}

}  // namespace showhand::bindings::for_ranking_makers
