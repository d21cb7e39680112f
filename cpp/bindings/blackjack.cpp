// The Python layer has checked the rules, charts and shoes that arrive here.
#include <pybind11/stl.h>

#include <cstring>

#include "bindings/rng.hpp"
#include "games/blackjack/analysis.hpp"
#include "games/blackjack/simulator.hpp"

namespace showhand::bindings::for_blackjack {
namespace {

namespace bj = blackjack;
using RuleFields = std::array<int, 10>;

bj::Rules rules_of(const RuleFields& f) {
  return {f[0] != 0, f[1] != 0, f[2] != 0, f[3] != 0, f[4] != 0, f[5] != 0, f[6], f[7], f[8], f[9]};
}

bj::Chart chart_of(const std::string& cells) {
  bj::Chart chart;
  if (cells.size() != sizeof chart) throw py::type_error("the chart has the wrong size");
  std::memcpy(&chart, cells.data(), sizeof chart);
  return chart;
}

}  // namespace

void bind(py::module_& module) {
  module.attr("BLACKJACK_CHUNK") = bj::kRoundsPerChunk;
  module.def("dealer_finals", [](RuleFields rules, bj::Counts shoe, int size, int up) {
    const bj::Finals finals = bj::Dealer(rules_of(rules), up).finals(shoe, size);
    return std::tuple(finals.totals, finals.blackjack, finals.bust);
  });
  module.def("hand_values", [](RuleFields rules, bj::Counts shoe, int up,
                               const std::vector<bj::Counts>& hands, int from_split) {
    const py::gil_scoped_release released;
    bj::Analysis analysis(rules_of(rules), shoe, up);
    std::vector<bj::Values> values;
    for (const bj::Counts& hand : hands) values.push_back(analysis.values(hand, from_split));
    return values;
  });
  module.def("expected_return", [](RuleFields rules, bj::Counts shoe,
                                   std::optional<std::string> cells, py::handle threads) {
    const auto chart = cells ? std::optional(chart_of(*cells)) : std::nullopt;
    double result = 0;
    run_released(threads, py::none(), [&](const Workers& workers) {
      result = bj::expected_return(rules_of(rules), shoe, chart ? &*chart : nullptr, workers);
    });
    return result;
  });
  module.def("simulate_blackjack",
             [](RuleFields rules, const std::string& cells, int decks, int cut, bj::Counts tags,
                int insure_from, py::handle rng, std::uint64_t rounds, py::handle threads) {
               const bj::Simulation simulation{rules_of(rules), chart_of(cells), decks, cut, tags,
                                               insure_from};
               const DealId seed = rng_of(rng).reserve(pieces(rounds, bj::kRoundsPerChunk));
               std::vector<std::array<std::int64_t, 3>> rows;
               run_released(threads, py::none(), [&](const Workers& workers) {
                 for (const bj::Gains& gains : bj::simulate(simulation, seed, rounds, workers)) {
                   rows.push_back({gains.rounds, gains.sum, gains.squares});
                 }
               });
               return rows;
             });
  module.def("play_blackjack", [](RuleFields rules, const std::string& cells,
                                  const std::vector<int>& cards, bool insures) {
    return bj::play_scripted({rules_of(rules), chart_of(cells), 0, 0, {}, 0}, cards, insures);
  });
}

}  // namespace showhand::bindings::for_blackjack
