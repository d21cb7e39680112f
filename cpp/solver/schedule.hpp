// The steps of one player's pass over one street, which are the same on every board.
//
// The other's reach goes down the betting, depth first. Endings wait until there are enough to fill
// the lanes, and values then go up as far as they can. Rows are reused as soon as they are free, so
// a river of any size works in a few dozen of them.
#pragma once

#include "solver/tree.hpp"

namespace showhand::solver {

struct Row {
  int street, number;
};

struct Step {
  enum Kind {
    kSpread,  // the reach, and then each action's
    kSettle,  // kHandStep endings' reach, and then as many rows for their values
    kDeal,    // the values of all the deals, which the next street adds up
    kAdd,     // the values of the other's actions; the first becomes their sum
    kChoose,  // the values of the player's own actions; the first becomes the decision's
    kYield,   // the value of one of the street's roots
  };

  Kind kind;
  int subject;  // a node; or for kSettle and kYield, the place among the endings or roots
  int rows;     // where its rows start
};

struct Schedule {
  std::vector<Step> steps;
  std::vector<Row> rows;
  std::vector<int> endings;  // kHandStep to a step: showdowns, folds, and -1 for a spare lane
  std::vector<int> deals;
  std::vector<Row> reach_at_deals;
  int most_rows = 0;
};

// A spare lane reads a row of zeros, and writes one that nothing reads.
inline constexpr Row kZeros{kStreets, 0}, kUnread{kStreets, 1};
constexpr Row range_of(int player) { return {kStreets, 2 + player}; }
inline constexpr int kFixedRows = 4;

Schedule schedule(const std::vector<Node>& tree, int player, const std::vector<int>& roots,
                  const std::vector<Row>& reach_at_roots);

}  // namespace showhand::solver
