#include "bindings/python.hpp"

PYBIND11_MODULE(_core, module, pybind11::mod_gil_not_used()) {
  using namespace showhand::bindings;
  module.doc() = "The private native core of showhand.";
  module.attr("VERSION") = SHOWHAND_VERSION;
  bind_errors();
  bind_enums(module);
  bind_kernels(module);
  bind_cards(module);
  bind_poker(module);
  bind_rankings(module);
  bind_rng(module);
  bind_frequencies(module);
  bind_equity(module);
  bind_betting(module);
  bind_moves(module);
  bind_plays(module);
  bind_blackjack(module);
}
