#include "odds/frequencies.hpp"

#include <pybind11/stl.h>

#include "bindings/rankings.hpp"
#include "bindings/rng.hpp"

namespace showhand::bindings::for_frequencies {

void bind(py::module_& module) {
  module.def("count_exact", [](py::handle self, unsigned cards, unsigned board, py::handle threads,
                               py::handle progress) {
    const Ranking& ranking = ranking_of(self);
    odds::Counts counts;
    run_released(threads, progress, [&](const Workers& workers) {
      counts = odds::count_exact(ranking, cards, board, workers);
    });
    return counts;
  });
  module.def("count_dealt", [](py::handle self, py::handle rng, std::uint64_t rounds, int players,
                               int cards, int board, py::handle threads) {
    const Ranking& ranking = ranking_of(self);
    const odds::Deals deals{rng_of(rng).reserve(rounds), rounds, players, cards, board};
    std::array<odds::Counts, 2> counts;
    run_released(threads, py::none(), [&](const Workers& workers) {
      counts = odds::count_dealt(ranking, deals, workers);
    });
    return counts;
  });
}

}  // namespace showhand::bindings::for_frequencies
