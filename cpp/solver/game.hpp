// A spot made ready to solve: its betting and its boards, in the order of a walk, and where each
// decision's numbers lie. It is small, whatever the solution will take.
#pragma once

#include <algorithm>
#include <map>

#include "solver/boards.hpp"
#include "solver/schedule.hpp"

namespace showhand::solver {

struct Lock {
  int node;
  std::vector<Card> later;        // the cards that came after the spot's board
  std::vector<Weights> strategy;  // by action; all zero for a hand that stays free
};

struct Spot {
  Mask board;
  std::array<Weights, 2> ranges;
  Betting betting;
  double rake, rake_cap;
  std::vector<Lock> locks;
};

// Each board has a block of each array, with one player's decisions and then the other's.
struct Extent {
  std::size_t regrets = 0, averages = 0, decisions = 0;
};

struct Street {
  std::array<Schedule, 2> schedules;  // by player
  Extent first, each;                 // where its boards start, and what one takes
};

class Game {
 public:
  explicit Game(const Spot& spot);

  Extent place(const Board& board, int node) const;
  const float* locked(int board, int node) const;

  // What a player ends with, in pots of the spot, as the winner or the loser at an ending.
  double payoff(int node, bool wins) const;

  // The chance of one way for the cards up to this street to come, once both hands are known.
  double chance(int street) const;

  int widest() const { return std::max(boards.hands[0].width, boards.hands[1].width); }

  Chips pot;
  double rake, rake_cap;
  std::vector<Node> tree;
  Boards boards;
  std::array<Street, kStreets> streets;
  Extent whole;
  double deals_weight = 0;  // of all pairs of hands that share no card

 private:
  std::vector<Extent> places_;  // by node, within its board's block
  std::map<std::pair<int, int>, std::vector<float>> locks_;
};

// For each hand, the weight of the other's hands that share no card with it.
std::array<double, kPairCount> weight_beside(const Weights& other);

}  // namespace showhand::solver
