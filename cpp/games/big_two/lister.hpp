// Lists the plays of Big Two, without allocating.
#pragma once

#include <algorithm>

#include "base/combinations.hpp"
#include "games/_shared/move.hpp"
#include "games/big_two/plays.hpp"
#include "rankings/poker.hpp"

namespace showhand::plays::big_two {

constexpr int power_of(const Rules& rules, Card card) {
  return 4 * height_of(card) + rules.suit_values[suit_of(card)];
}

// A straight's place, above the suit of its leading card: the deuce where the deuce is high.
inline int straight_strength(const Rules& rules, Mask cards, int top) {
  int place = top, leading = top;
  const bool is_high = rules.straights == Straights::kDeucesHigh ? top <= kSix
                       : rules.straights == Straights::kTaiwan   ? top == kSix
                                                                 : false;
  if (is_high) place = top == kSix ? kAce + 1 : kAce + 2, leading = kDeuce;
  return 4 * place + rules.suit_values[suit_of(lowest_card(cards & kEverySuit << leading))];
}

// The kind and strength of five cards; the kind is -1 if they are no play.
inline std::pair<int, int> read_five(const Rules& rules, Mask cards) {
  const Strength poker = poker_strength(cards);
  const auto set_height = [&] { return height_of(make_card(top_rank(major_of(poker)), 0)); };
  switch (Category(poker >> 26)) {
    case Category::kStraight:
      return {kStraight, straight_strength(rules, cards, top_rank(minor_of(poker)))};
    case Category::kStraightFlush:
      return {kStraightFlush, straight_strength(rules, cards, top_rank(minor_of(poker)))};
    case Category::kFullHouse: return {kFullHouse, set_height()};
    case Category::kQuads: return {kQuads, set_height()};
    case Category::kFlush: {
      const int suit = rules.suit_values[suit_of(lowest_card(cards))];
      const int heights = int(minor_of(poker) >> 1 | (minor_of(poker) & 1) << kAce);
      // By rank, the top card and its suit decide; the rest only order two flushes that share it.
      const int lead = rules.flush_by_suit ? suit : 4 * top_rank(heights) + suit;
      return {rules.flushes ? kFlush : -1, lead << kRankCount | heights};
    }
    default: return {-1, 0};
  }
}

// No hand of so many cards has more plays of one kind. A deck has 10 * 4^5 straights.
constexpr std::size_t room_for(int cards) {
  return std::min<std::size_t>(choose(cards, 5), 10 << 10);
}

// Calls visit(move) for the plays that beat `to_beat`, or for all if that is a pass. They come by
// kind, then by strength, and then by the first bit in which their masks differ. Those of
// five cards are sorted in `room`.
template <class Visit>
class Lister {
 public:
  Lister(const Rules& rules, Mask hand, const Move& to_beat, Move* room, Visit visit)
      : rules_(rules), hand_(hand), to_beat_(to_beat), visit_(visit), waiting_(room) {
    const Ranks c = suit_ranks(hand, 0), d = suit_ranks(hand, 1), h = suit_ranks(hand, 2),
                s = suit_ranks(hand, 3);
    held_[1] = c | d | h | s, held_[4] = c & d & h & s;
    held_[2] = (c & d) | (h & s) | ((c | d) & (h | s)),
    held_[3] = (c & d & (h | s)) | (h & s & (c | d));
    for (int suit = 0; suit < kSuitCount; ++suit) suits_[rules.suit_values[suit] & 3] = suit;
  }

  void list() {
    if (wanted(kSingle)) alike(1);
    if (wanted(kPair)) alike(2);
    if (wanted(kTriple) && rules_.triples) alike(3);
    if (wanted(kStraight)) straights();
    if (wanted(kFlush) && rules_.flushes) flushes();
    if (wanted(kFullHouse)) with_set(kFullHouse, 3);
    if (wanted(kQuads)) with_set(kQuads, 4);
    if (wanted(kStraightFlush)) straight_flushes();
  }

 private:
  bool is_over(int kind, int strength) const {
    return to_beat_.is_pass() || beats(rules_, make_move(kind, strength, 0, 0), to_beat_);
  }
  bool wanted(int kind) const { return is_over(kind, INT32_MAX); }
  Mask of_rank(int rank) const { return hand_ & kEverySuit << rank; }
  static Ranks by_height(Ranks ranks) { return ranks >> 1 | (ranks & 1) << kAce; }
  static int lowest_rank(Ranks heights) { return (std::countr_zero(heights) + 1) % kRankCount; }
  static Ranks run_to(int top) { return top == kFive ? 0xF | 1 << kAce : 0x1F << (top - 4); }

  // Each card in turn is the best, with others from those below it.
  void alike(int size) {
    const int above = to_beat_.is_pass() ? -1 : to_beat_.strength;
    const Ranks high = kAllRanks << std::clamp(above / 4, 0, kRankCount);
    for (Ranks left = by_height(held_[size]) & high; left; left = drop_lowest(left)) {
      Mask below = 0;
      for (int value = 0; value < kSuitCount; ++value) {
        const Mask best = hand_ & bit_of(make_card(lowest_rank(left), suits_[value]));
        const int strength = 4 * std::countr_zero(left) + value;
        if (best && strength > above) {
          for_each_subset(
              below, size - 1,
              [&](Mask cards) { visit_(make_move(size - 1, strength, size, cards)); }, best);
        }
        below |= best;
      }
    }
  }

  void straights() {
    for (Ranks tops = straight_tops(held_[1]); tops; tops = drop_lowest(tops)) {
      one_of_each(run_to(std::countr_zero(tops)), 0);
    }
    give();
  }

  void one_of_each(Ranks ranks, Mask chosen) {
    if (!ranks) return consider(kStraight, chosen);
    for (Mask left = of_rank(std::countr_zero(ranks)); left; left &= left - 1) {
      one_of_each(drop_lowest(ranks), chosen | (left & (0 - left)));
    }
  }

  void flushes() {
    const Mask sizes = suit_sizes(hand_);
    for (int suit = 0; suit < kSuitCount; ++suit) {
      if (suit_ranks(sizes, suit) < 5) continue;
      for_each_subset(hand_ & Mask{kAllRanks} << 16 * suit, 5,
                      [&](Mask cards) { consider(kFlush, cards); });
    }
    give();
  }

  // A full house, or quads with any card.
  void with_set(int kind, int size) {
    for (Ranks left = by_height(held_[size]); left; left = drop_lowest(left)) {
      const int rank = lowest_rank(left), strength = std::countr_zero(left);
      if (!is_over(kind, strength)) continue;
      const auto add = [&](Mask cards) {
        waiting_[count_++] = make_move(kind, strength, 5, cards);
      };
      for (Ranks rest = held_[5 - size] & ~(1u << rank); rest; rest = drop_lowest(rest)) {
        for_each_subset(of_rank(rank), size, [&](Mask set) {
          for_each_subset(of_rank(std::countr_zero(rest)), 5 - size, add, set);
        });
      }
      give();
    }
  }

  void straight_flushes() {
    for (int suit = 0; suit < kSuitCount; ++suit) {
      for (Ranks tops = straight_tops(suit_ranks(hand_, suit)); tops; tops = drop_lowest(tops)) {
        consider(kStraightFlush, Mask{run_to(std::countr_zero(tops))} << 16 * suit);
      }
    }
    give();
  }

  void consider(int wanted_kind, Mask cards) {
    const auto [kind, strength] = read_five(rules_, cards);
    if (kind == wanted_kind && is_over(kind, strength))
      waiting_[count_++] = make_move(kind, strength, 5, cards);
  }

  void give() {
    std::sort(waiting_, waiting_ + count_, [](const Move& a, const Move& b) {
      const Mask differ = a.cards ^ b.cards;
      return a.strength != b.strength ? a.strength < b.strength
                                      : (a.cards & differ & (0 - differ)) != 0;
    });
    for (int i = 0; i < count_; ++i) visit_(waiting_[i]);
    count_ = 0;
  }

  const Rules& rules_;
  Mask hand_;
  Move to_beat_;
  Visit visit_;
  Move* waiting_;
  Ranks held_[5];  // [n]: those with n cards or more
  int suits_[kSuitCount] = {}, count_ = 0;
};

}  // namespace showhand::plays::big_two
