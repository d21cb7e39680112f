// Carries out a pass's schedules, a board at a time.
#pragma once

#include <functional>
#include <memory>

#include "solver/game.hpp"

namespace showhand::solver {

// The solution's numbers, which the caller owns: floats, or 16-bit integers with a unit for each
// decision's regrets. Reading takes only the averages.
struct Storage {
  void *regrets = nullptr, *averages = nullptr;
  float* units = nullptr;
  bool is_short = false;
};

// Calls use(the kernel's routines, the decision), for the storage's kind of number.
template <class Use>
void with_decision(const simd::SolverKernel& kernel, const Game& game, const Storage& storage,
                   int board, int index, Use use) {
  const Node& node = game.tree[index];
  const Extent at = game.place(game.boards.all[board], index);
  const auto in = [&]<class Number>(const simd::Decisions<Number>& routines) {
    const auto offset = [](auto* array, std::size_t by) { return array ? array + by : nullptr; };
    use(routines, simd::Decision<Number>{node.children, game.boards.hands[node.kind].width,
                                         offset(static_cast<Number*>(storage.regrets), at.regrets),
                                         offset(storage.units, at.decisions),
                                         static_cast<Number*>(storage.averages) + at.averages,
                                         game.locked(board, index)});
  };
  storage.is_short ? in(kernel.shorts) : in(kernel.floats);
}

struct Pass {
  simd::Pass kind;
  int player;
  simd::Discounts discounts{};
  // If given, is shown the rows of the actions of each of the player's decisions on `watched`.
  std::function<void(int node, float* const* values)> watch{};
  int watched = -1;
};

// Rows of floats that start on cache lines.
class Rows {
 public:
  Rows(std::size_t count = 0, int width = 0)
      : lines_(count * width / simd::kHandStep + 1), width_(width) {}
  float* operator[](std::size_t row) { return lines_.data()->floats + row * width_; }

 private:
  struct alignas(64) Line {
    float floats[simd::kHandStep];
  };
  std::vector<Line> lines_;
  int width_;
};

// One thread's rows. A helper reads the first street's reach from those of its `leader`.
class Walk {
 public:
  Walk(const Game& game, const std::vector<Ladders>& ladders, const Storage& storage,
       Walk* leader = nullptr);

  static std::size_t bytes(const Game& game);

  // Adds the values of a board's roots to `sums`. At its deals it calls deal(their rows), which
  // visits the boards that follow; by default all of them, on this thread.
  using Deal = std::function<void(std::span<float* const>)>;
  void visit(const Pass& pass, int board, float* const* sums, const Deal& deal = {});

 private:
  // A schedule, with the addresses of its rows and what its endings pay.
  struct Steps {
    std::vector<float*> rows;
    std::vector<float> losing, half_swing;
    std::vector<int> showdowns, lanes;  // in each kHandStep endings
  };

  Steps prepare(int street, int player, Walk* leader);
  void add_renamed_boards(const Board& board, int player, std::span<float* const> rows) const;

  const Game& game_;
  const std::vector<Ladders>& ladders_;
  const Storage& storage_;
  const simd::SolverKernel& kernel_;
  std::array<Rows, kStreets + 1> rows_;
  Rows scratch_;
  std::array<std::array<Steps, 2>, kStreets> steps_;
};

}  // namespace showhand::solver
