// A hand in which each player, in turn, folds or goes all in: who has a choice, and who gets what.
#pragma once

#include "solver/starting_hands.hpp"

namespace showhand::solver {

inline constexpr int kMostSeats = 9;

using Seats = unsigned;  // a bit for each, in the order of acting
using Strengths = std::array<Strength, kMostSeats>;

// A turn is numbered by the seats that went all in before it, under the bit of the seat to act.
constexpr int turn_of(int seat, Seats in) { return 1 << seat | (in & ((1 << seat) - 1)); }
constexpr int seat_of(int turn) { return top_rank(turn); }

using Chart = std::vector<ByClass>;  // by turn: how often each class goes all in

// Of one turn, by class.
struct Tally {
  ByClass chance{};  // that the turn comes, to a player with this class
  ByClass gain{};    // that chance, times what going all in makes over folding
};

class AllIn {
 public:
  // Amounts are in big blinds. There is a prize for each seat, or none to play for chips.
  AllIn(std::vector<double> stacks, std::vector<double> posted, std::vector<double> prizes);

  int seats() const { return int(stacks_.size()); }
  int turns() const { return 1 << seats(); }

  // A player who can lose no more by staying in has no choice, and stays.
  bool has_choice(int turn) const;

  // What `seat` wins or loses if these seats are all in with these hands.
  float payoff(int seat, Seats in, const Strengths& strengths) const {
    unsigned outcome = 0;
    Strength best = 0;
    for (const int other : by_stack_) {
      outcome <<= 2;
      if (!(in >> other & 1)) continue;
      outcome |= kLoses + (strengths[other] >= best) + (strengths[other] > best);
      best = std::max(best, strengths[other]);
    }
    return payoffs_[outcome * seats() + seat];
  }

 private:
  // Every pot is settled by how each hand compares with the best among the larger stacks.
  enum Result { kFolds, kLoses, kTies, kWins };
  using Amounts = std::array<double, kMostSeats>;

  Amounts stacks_after(unsigned outcome) const;
  Amounts worth(const Amounts& chips) const;

  std::vector<double> stacks_, posted_, prizes_;
  std::vector<int> by_stack_;  // the largest first
  std::vector<float> payoffs_;
};

}  // namespace showhand::solver
