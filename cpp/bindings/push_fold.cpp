#include "bindings/push_fold.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <cstring>

#include "bindings/arrays.hpp"
#include "solver/push_fold.hpp"

namespace showhand::bindings::for_push_fold {
namespace {

using solver::AllIn, solver::ByClass, solver::Matchups, solver::kClasses;

using Grid = py::array_t<double, py::array::c_style | py::array::forcecast>;
using Amounts = std::vector<double>;

Grid array_of(const std::vector<ByClass>& rows) {
  return Grid({rows.size(), std::size_t{kClasses}}, rows[0].data());
}

std::vector<ByClass> rows_of(const Grid& grid) {
  if (grid.size() != kClasses * kClasses) throw py::type_error("expected a row for each class");
  std::vector<ByClass> rows(kClasses);
  std::memcpy(rows.data(), grid.data(), grid.nbytes());
  return rows;
}

py::tuple count_matchups(py::handle progress) {
  Matchups found;
  run_released(py::int_(1), progress,
               [&](const Workers& workers) { found = solver::count_matchups(workers); });
  return py::make_tuple(array_of(found.pairs), array_of(found.equities));
}

py::tuple push_fold(const Amounts& stacks, const Amounts& posted, const Amounts& prizes,
                    const std::optional<std::pair<Grid, Grid>>& given, double target,
                    py::handle threads, py::handle progress) {
  const std::size_t seats = stacks.size();
  if (seats < 2 || seats > solver::kMostSeats || posted.size() != seats ||
      (!prizes.empty() && prizes.size() != seats) || (seats == 2 && !given)) {
    throw py::type_error("the arguments do not fit the seats");
  }
  const Matchups matchups =
      given ? Matchups{rows_of(given->first), rows_of(given->second)} : Matchups{};
  solver::PushFold result;
  std::vector<bool> choices{false};
  run_released(threads, progress, [&](const Workers& workers) {
    const AllIn game(stacks, posted, prizes);
    for (int turn = 1; turn < game.turns(); ++turn) choices.push_back(game.has_choice(turn));
    result = solver::solve_push_fold(game, matchups, target, workers);
  });
  return py::make_tuple(array_of(result.chart), array_of(result.gains), choices,
                        result.exploitability);
}

}  // namespace

void bind(py::module_& module) {
  module.def("count_matchups", count_matchups);
  module.def("push_fold", push_fold);
}

}  // namespace showhand::bindings::for_push_fold
