// Solves a game by discounted counterfactual regret minimisation, and reads the solution.
#pragma once

#include "base/tasks.hpp"
#include "solver/walk.hpp"

namespace showhand::solver {

struct Result {
  int iterations;
  double exploitability;                       // in pots
  std::array<double, 2> value, best_response;  // in chips
};

class Solver {
 public:
  Solver(const Game& game, const Storage& storage);

  // What solving on one thread takes beyond the storage.
  static std::size_t bytes(const Game& game);

  // The averages, the regrets and their units start as all zero.
  Result solve(void* regrets, float* units, double exploitability, int most_iterations,
               const Workers& workers) const;

  // These take a decision and the cards that came after the spot's board. Each row is by real hand.
  std::vector<Weights> strategy(int node, std::span<const Card> later) const;
  std::array<Weights, 2> ranges(int node, std::span<const Card> later) const;
  // For decisions on one street. Chips from there on, or NaN for a hand that cannot be held.
  std::vector<std::vector<Weights>> values(std::span<const int> nodes, std::span<const Card> later,
                                           const Workers& workers) const;

 private:
  class Team;

  void play_evenly() const;

  const Game& game_;
  Storage storage_;
  std::vector<Ladders> ladders_;  // by board
};

}  // namespace showhand::solver
