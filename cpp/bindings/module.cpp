#include "bindings/c_api.hpp"
#include "bindings/python.hpp"

PYBIND11_MODULE(_core, module, pybind11::mod_gil_not_used()) {
  using namespace showhand::bindings;
  module.doc() = "The private native core of showhand.";
  module.attr("VERSION") = SHOWHAND_VERSION;
  bind_errors();
  bind_cards(module);
  for_enums::bind(module);
  for_kernels::bind(module);
  for_poker::bind(module);
  for_rankings::bind(module);
  for_arrow::bind(module);
  for_ranking_makers::bind(module);
  for_c_api::bind(module);
  for_rng::bind(module);
  for_frequencies::bind(module);
  for_equity::bind(module);
  for_betting::bind(module);
  for_views::bind(module);
  for_moves::bind(module);
  for_plays::bind(module);
  for_blackjack::bind(module);
}
