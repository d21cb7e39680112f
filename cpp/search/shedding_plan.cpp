#include "search/shedding_plan.hpp"

#include <algorithm>

#include "base/combinations.hpp"

namespace showhand::search::shedding {
namespace {

using plays::at_least, plays::count_of, plays::kHeights, plays::lowest_height, plays::one_of;
using plays::total_of;

constexpr int kWildCost = -50;

constexpr Group group_of(int shape, int height, int size) {
  return {Shape(shape), std::uint8_t(height), std::uint8_t(size)};
}

constexpr Group alike(int height, int count) {
  const int shape = count < 4    ? count - 1
                    : count == 4 ? kBomb
                    : count == 5 ? kBombOfFive
                                 : kGreatBomb;
  return group_of(shape, height, count);
}

constexpr int cost(Group group) {
  const int height = group.height, solo = 115 - 3 * height - height * height / 2;
  switch (group.shape) {
    case kSolo: return solo;
    case kPair: return solo - 10;
    case kTrio:
    case kTrioWithSolo:
    case kTrioWithTwo: return solo * 4 / 5 - 15;
    case kRun: return 80 - 3 * height;
    case kPairRun: return 65 - 3 * height;
    case kTrioRun: return 45 - 3 * height;
    case kFlush: return 30;
    case kBomb: return -90;
    case kBombOfFive: return -105;
    case kStraightFlush: return -115;
    case kGreatBomb: return -130;
    default: return 0;
  }
}

constexpr auto kSetCosts = [] {
  std::array<std::array<std::int16_t, 16>, kHeights> costs{};
  for (int height = 0; height < kHeights; ++height) {
    for (int count = 1; count < 16; ++count)
      costs[height][count] = std::int16_t(cost(alike(height, count)));
  }
  return costs;
}();

constexpr Counts exactly(Counts cards, int count) {
  return at_least(cards, count) & ~at_least(cards, count + 1);
}
constexpr Counts lowest(Counts each) { return each & (0 - each); }

// It overlooks eight alike, which no run should break.
constexpr bool fits(Counts part, Counts cards) {
  constexpr Counts kEights = ~Counts{0} / 15 * 8;
  return (((cards | kEights) - part) & kEights) == kEights;
}

int trios_in(const Style& style, Group run) {
  return run.shape == kTrioRun && style.carry != Style::kOnlyPair ? run.size / 3 : 0;
}

// The cost of cards as sets alone. `trios` more, in runs, can carry some. note(group) hears of
// each.
template <class Note = std::nullptr_t>
int cost_as_sets(const Style& style, Counts cards, int trios, Note note = nullptr) {
  constexpr bool kNoting = !std::is_null_pointer_v<Note>;
  constexpr Counts kLow = one_of(kTop - 1) - 1;
  int wilds = count_of(cards, kWild), total = 0;
  cards &= one_of(kWild) - 1;
  for (int lacking = 1; lacking <= 2 && wilds; ++lacking) {
    for (Counts sets = exactly(cards, 4 - lacking) & (one_of(kTop + 1) - 1);
         sets && wilds >= lacking; sets &= sets - 1) {
      cards += lacking * lowest(sets), wilds -= lacking;
    }
  }
  if (style.rocket && fits(style.rocket, cards)) {
    const Group rocket = group_of(kGreatBomb, kWild, total_of(style.rocket));
    cards -= style.rocket, total += cost(rocket);
    if constexpr (kNoting) note(rocket);
  }
  const auto carry = [&](Counts sets, int room, int solo_room) {
    for (sets &= kLow; sets; sets &= sets - 1) {
      const int height = lowest_height(sets), count = count_of(cards, height);
      if (room < count * solo_room + !solo_room) break;
      room -= count * solo_room + !solo_room, cards -= count * one_of(height);
      if constexpr (kNoting) note(group_of(kCarriedSolo + count - 1, height, count));
    }
    return room;
  };
  if ((trios += total_of(exactly(cards, 3)))) {
    const Counts solos = exactly(cards, 1), pairs = exactly(cards, 2);
    if (style.carry == Style::kTwoCards) {
      carry(pairs, carry(solos, 2 * trios, 1), 1);
    } else {
      carry(style.carry == Style::kOnlyPair ? pairs : solos | pairs, trios, 0);
    }
  }
  for (int height = 0; height < kHeights; ++height) {
    total += kSetCosts[height][count_of(cards, height)];
    if constexpr (kNoting) {
      if (count_of(cards, height)) note(alike(height, count_of(cards, height)));
    }
  }
  if constexpr (kNoting) {
    if (wilds) note(group_of(wilds > 1 ? kPair : kSolo, kWild, 1));
  }
  return total + wilds * kWildCost;
}

// Tries the hand's runs together in every way that looks promising.
class Explorer {
 public:
  Explorer(const Style& style, const Holding& hand, Plan& plan) : style_(style), plan_(plan) {
    if (style.suits == Style::kStraightFlushes) find_straight_flushes(hand);
    if (style.suits == Style::kFlushes) find_flushes(hand.suited.once);
    for (int width = 3; width; --width) find_runs(hand, width);
    plan.cost = INT16_MAX;
    explore(0, 0, hand, 0, 0);
    plan.group_count = 0;
    const auto note = [&](Group group) { plan.all_groups[plan.group_count++] = group; };
    Counts left = hand.counts;
    int trios = 0;
    for (int i = 0; i < plan.run_count; ++i) {
      const auto& [cards, group] = plan.runs[i];
      note(group), left -= cards, trios += trios_in(style, group);
    }
    cost_as_sets(style, left, trios, note);
  }

 private:
  // A first run may cost this much more than the best so far, for what a second then saves.
  static constexpr int kSlack = 150;
  static constexpr int kMostRuns = 64;

  struct Found {
    Plan::Run run;
    Mask suited;
  };

  void add(Counts cards, Group group, Mask suited = 0) {
    if (count_ < kMostRuns) found_[count_++] = {{cards, group}, suited};
  }

  // With at most one wild card.
  void find_runs(const Holding& hand, int width) {
    const int shortest = style_.shortest[width - 1], longest = style_.longest[width - 1];
    for (int bottom = style_.lowest_rung; shortest && bottom + shortest <= kRungs; ++bottom) {
      Counts cards = 0;
      for (int top = bottom, gaps = 0; top < std::min(bottom + longest, kRungs); ++top) {
        const int height = style_.heights[top], length = top - bottom + 1;
        const int taken = std::min(count_of(hand.counts, height), width);
        if ((gaps += width - taken) > (hand.wilds() > 0)) break;
        cards += taken * one_of(height);
        if (length < shortest) continue;
        add(cards + gaps * one_of(kWild), group_of(kRun + width - 1, top, length * width));
      }
    }
  }

  void find_straight_flushes(const Holding& hand) {
    for (int suit = 0; suit < kSuitCount; ++suit) {
      const Ranks ranks = suit_ranks(hand.suited.once, suit), rungs = ranks << 1 | ranks >> kAce;
      for (int bottom = 0; bottom + 5 <= kRungs; ++bottom) {
        const Ranks run = 31u << bottom, there = rungs & run;
        const int gaps = size_of(run ^ there);
        if (gaps > hand.wilds()) continue;
        Counts cards = gaps * one_of(kWild);
        for (Ranks left = there; left; left = drop_lowest(left)) {
          cards += one_of(style_.heights[std::countr_zero(left)]);
        }
        const Mask suited = Mask{there >> 1 | (there & 1) << kAce} << 16 * suit;
        add(cards, group_of(kStraightFlush, bottom + 4, 5), suited);
      }
    }
  }

  void find_flushes(Mask hand) {
    for (int suit = 0; suit < kSuitCount; ++suit) {
      for_each_subset(hand & Mask{kAllRanks} << 16 * suit, 5, [&](Mask suited) {
        const Counts cards = plays::counts_of(suited);
        add(cards, group_of(kFlush, int(std::bit_width(cards)) / 4, 5), suited);
      });
    }
  }

  void explore(int first, int depth, const Holding& hand, int spent, int trios) {
    const int total = spent + cost_as_sets(style_, hand.counts, trios);
    if (total < plan_.cost) plan_.cost = total, plan_.runs = taken_, plan_.run_count = depth;
    if (total > plan_.cost + kSlack || depth == std::ssize(taken_)) return;
    for (int i = first; i < count_ && steps_ > 0; ++i) {
      const auto& [run, suited] = found_[i];
      if (!fits(run.cards, hand.counts) || suited & ~hand.suited.once) continue;
      const auto [once, twice] = hand.suited;
      const Holding rest{hand.counts - run.cards, {once & (~suited | twice), twice & ~suited}};
      taken_[depth] = run, --steps_;
      explore(i, depth + 1, rest, spent + cost(run.group), trios + trios_in(style_, run.group));
    }
  }

  const Style& style_;
  Plan& plan_;
  Found found_[kMostRuns];
  decltype(Plan::runs) taken_{};
  int count_ = 0, steps_ = 300;
};

}  // namespace

Threat::Threat(const Style& style, Counts cards, int longest_hand) : longest(longest_hand) {
  const int wilds = count_of(cards, kWild);
  for (int width = 1; width <= 3; ++width) {
    Counts sets = at_least(cards, width - (wilds && width > 1));
    sets = (sets | sets >> 3) & 0x0303'0303'0303'0303;
    sets = (sets | sets >> 6) & 0x000F'000F'000F'000F;
    sets = (sets | sets >> 12) & 0x0000'00FF'0000'00FF;
    const unsigned heights = held[width - 1] = std::uint16_t(sets | sets >> 24);
    unsigned rungs = 0;
    for (int rung = 0; rung < kRungs; ++rung) rungs |= (heights >> style.heights[rung] & 1) << rung;
    held[kRun + width - 1] = std::uint16_t(rungs);
  }
}

void Threat::add(const Threat& other) {
  for (std::size_t i = 0; i < held.size(); ++i) held[i] |= other.held[i];
  longest = std::max(longest, other.longest);
}

unsigned Threat::over(Group group) const {
  if (group.size > longest || group.shape > kFlush) return 0;
  if (group.shape == kFlush) return 1;
  unsigned tops = held[group.shape > kTrioRun ? kTrio : group.shape];
  if (kRun <= group.shape && group.shape <= kTrioRun) {
    const int width = group.shape - kRun + 1;
    for (int size = width; size < group.size; size += width) tops &= tops << 1;
  }
  return tops >> (group.height + 1);
}

int cost_of(Group group) { return cost(group); }

int quick_cost(const Style& style, const Plan& whole, Counts part) {
  int total = 0, trios = 0;
  for (int i = 0; i < whole.run_count; ++i) {
    const auto& [cards, group] = whole.runs[i];
    if (fits(cards, part)) part -= cards, total += cost(group), trios += trios_in(style, group);
  }
  return total + cost_as_sets(style, part, trios);
}

const Plan& Planner::plan(const Style& style, const Holding& hand) {
  const Key key{hand.counts, hand.suited.once, hand.suited.twice, style.id};
  const std::uint64_t mixed = (key.counts + 3 * key.once + key.twice) * 0x9E3779B97F4A7C15;
  Entry& entry = remembered_[(mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15 >> (64 - kBits)];
  if (entry.key != key) {
    entry.key = key;
    Explorer(style, hand, entry.plan);
    entry.plan.threat = Threat(style, hand.counts, total_of(hand.counts));
  }
  return entry.plan;
}

}  // namespace showhand::search::shedding
