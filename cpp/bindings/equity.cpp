#include "odds/equity.hpp"

#include <pybind11/stl.h>

#include "bindings/rankings.hpp"
#include "bindings/rng.hpp"

namespace showhand::bindings::for_equity {
namespace {

// (high, low, [({mask: weight}, missing), ...], board, dead, board_missing), checked in Python.
odds::Spot read_spot(const py::tuple& fields) {
  odds::Spot spot{&ranking_of(fields[0]),
                  fields[1].is_none() ? nullptr : &ranking_of(fields[1]),
                  {},
                  fields[3].cast<Mask>(),
                  fields[4].cast<Mask>(),
                  fields[5].cast<int>()};
  for (py::handle entry : fields[2]) {
    const auto [combos, missing] = entry.cast<std::pair<py::dict, int>>();
    odds::Player& player = spot.players.emplace_back(odds::Player{{}, missing});
    for (const auto& [cards, weight] : combos) {
      player.combos.push_back({cards.cast<Mask>(), weight.cast<double>()});
    }
    if (player.combos.empty()) throw py::type_error("a player has no combination");
  }
  if (spot.size() < 2 || spot.size() > odds::kMostPlayers) throw py::type_error("2 to 10 players");
  return spot;
}

// Differences of sums can round to just outside the range.
double share(double part, const odds::Shares& of) { return std::clamp(part / of.all, 0.0, 1.0); }

py::tuple equity(const py::tuple& fields, int method, double std_error, bool with_combos,
                 py::handle rng, py::handle threads, py::handle progress, py::handle next_part) {
  const odds::Spot spot = read_spot(fields);
  odds::Request request{odds::Method(method), std_error, with_combos, rng_of(rng).reserve(0)};
  if (!next_part.is_none()) {
    request.next_part = [next_part] {
      const py::gil_scoped_acquire held;
      return next_part().cast<odds::FlatPart>();
    };
  }
  odds::Estimate result;
  run_released(threads, progress,
               [&](const Workers& workers) { result = odds::equity(spot, request, workers); });

  py::list players, combos;
  for (int p = 0; p < spot.size(); ++p) {
    const odds::Shares& sums = result.sums.players[p];
    players.append(py::make_tuple(share(sums.equity, sums), share(sums.win, sums),
                                  share(sums.tie, sums), result.std_error[p]));
  }
  for (std::size_t p = 0; p < result.sums.combos.size(); ++p) {
    py::dict equities;
    for (std::size_t i = 0; i < result.sums.combos[p].size(); ++i) {
      const odds::Shares& sums = result.sums.combos[p][i];
      if (sums.all > 0)
        equities[py::int_(spot.players[p].combos[i].cards)] = share(sums.equity, sums);
    }
    combos.append(equities);
  }
  return py::make_tuple(players, result.samples, combos);
}

std::vector<double> equity_of_each(const py::list& rows, std::uint32_t first_row, int method,
                                   double std_error, py::handle rng, py::handle threads,
                                   py::handle progress) {
  std::vector<odds::Spot> spots;
  for (py::handle row : rows) spots.push_back(read_spot(row.cast<py::tuple>()));
  const odds::Request request{odds::Method(method), std_error, false, rng_of(rng).reserve(0)};
  std::vector<double> equities;
  run_released(threads, progress, [&](const Workers& workers) {
    const auto results = odds::equity_of_each(spots, first_row, request, workers);
    for (std::size_t row = 0; row < spots.size(); ++row) {
      for (int p = 0; p < spots[row].size(); ++p) {
        equities.push_back(share(results[row][p].equity, results[row][p]));
      }
    }
  });
  return equities;
}

}  // namespace

void bind(py::module_& module) {
  module.def("equity", equity);
  module.def("sample_tasks", [](const py::tuple& fields, bool with_combos, py::handle rng,
                                std::size_t first, std::size_t count) {
    const odds::Spot spot = read_spot(fields);
    const DealId seed = rng_of(rng).reserve(0);
    const py::gil_scoped_release released;
    return odds::sample_tasks(spot, seed, with_combos, first, count);
  });
  module.def("equity_of_each", equity_of_each);
}

}  // namespace showhand::bindings::for_equity
