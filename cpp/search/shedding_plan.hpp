// How a hand of a shedding game falls into few and strong plays. It is only a guide for the
// networks, so it is rough about house rules: what is legal is for the round to say.
#pragma once

#include <span>
#include <vector>

#include "base/two_decks.hpp"
#include "games/_shared/counts.hpp"

namespace showhand::search::shedding {

using plays::Counts;

// In every game, heights here go by strength: twelve plain ones, the deuce or the level, the two
// jokers, and last a place for the wild cards.
inline constexpr int kTop = 12, kWild = 15;
// Runs lie on rungs: the ace, the deuce, the three and so on up to the ace again.
inline constexpr int kRungs = 14;

struct Holding {
  Counts counts = 0;
  TwoDecks suited{};  // the natural cards, where suits count

  int wilds() const { return plays::count_of(counts, kWild); }
};

enum Shape : std::uint8_t {
  kSolo,
  kPair,
  kTrio,
  kRun,
  kPairRun,
  kTrioRun,
  kTrioWithSolo,
  kTrioWithTwo,
  kFlush,
  kQuadWithMore,
  kCarriedSolo,
  kCarriedPair,
  kBomb,
  kBombOfFive,
  kStraightFlush,
  kGreatBomb,
  kShapes
};

// One play. The height of a run is its top rung, and its size leaves out what it carries.
struct Group {
  Shape shape;
  std::uint8_t height, size;
};

struct Style {
  enum Carry { kSoloOrPair, kTwoCards, kOnlyPair };
  enum Suits { kNone, kFlushes, kStraightFlushes };

  int id = 0;  // differs between the styles that one Planner is given
  std::array<std::uint8_t, kRungs> heights{11, 12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
  int lowest_rung = 2;
  std::array<int, 3> shortest, longest{12, 10, 6};  // runs of single cards, pairs and trios
  Carry carry;                                      // what a trio takes along
  Suits suits = kNone;
  Counts rocket = 0;
};

// What some cards can beat.
struct Threat {
  std::array<std::uint16_t, 6> held{};  // by Shape up to kTrioRun, a bit for each height or rung
  int longest = 0;                      // the most cards in one hand

  Threat() = default;
  Threat(const Style& style, Counts cards, int longest_hand);
  void add(const Threat& other);

  // A bit for each higher play of that shape.
  unsigned over(Group group) const;
};

struct Plan {
  struct Run {
    Counts cards;
    Group group;
  };

  int cost = 0;  // in hundredths: the turns that it needs, less those that it wins
  int group_count = 0, run_count = 0;
  std::array<Group, 22> all_groups;
  std::array<Run, 6> runs;
  Threat threat;

  std::span<const Group> groups() const { return {all_groups.data(), std::size_t(group_count)}; }
};

int cost_of(Group group);

// The cost of a part of a planned hand, if it keeps the runs that it still has and makes no others.
int quick_cost(const Style& style, const Plan& whole, Counts part);

class Planner {
 public:
  // The answer lasts until the next call.
  const Plan& plan(const Style& style, const Holding& hand);

 private:
  struct Key {
    Counts counts;
    Mask once, twice;
    int style;
    bool operator==(const Key&) const = default;
  };
  struct Entry {
    Key key{0, 0, 0, -1};
    Plan plan;
  };
  static constexpr int kBits = 10;
  std::vector<Entry> remembered_ = std::vector<Entry>(1 << kBits);
};

}  // namespace showhand::search::shedding
