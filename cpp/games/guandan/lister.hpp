// Lists the plays of 掼蛋 as ranks, without allocating.
#pragma once

#include <algorithm>

#include "games/guandan/hand.hpp"

namespace showhand::plays::guandan {

inline constexpr int kStraightSize = 5;

// How many cards each rank of a sequence has; 0 for any other kind.
constexpr int sequence_width(int kind) {
  return kind == kStraight || kind == kStraightFlush ? 1
         : kind == kTube                             ? 2
         : kind == kPlate                            ? 3
                                                     : 0;
}

// A sequence may start one below the deuce, with the ace.
constexpr int rank_in(int top, int length, int place) {
  const int rank = top - length + 1 + place;
  return rank < 0 ? kAce : rank;
}

// Calls visit(move) in the order of list_plays, for the plays that beat `to_beat`, or for all if
// that is a pass. A `size` of 0 lets plays have any.
template <class Visit>
class Lister {
 public:
  Lister(Rules rules, const Hand& hand, const Move& to_beat, int size, Visit visit)
      : rules_(rules),
        to_beat_(to_beat),
        size_(size),
        wilds_(count_of(hand.counts, kWildSlot)),
        natural_(hand.cards.once & kFullDeck & ~bit_of(rules.wild())),
        counts_(hand.counts & kNaturals),
        visit_(visit) {
    const Counts level = count_of(counts_, rules.level);
    heights_ = (counts_ & kRanks) + level * (one_of(kLevelHeight) - one_of(rules.level)) +
               ((counts_ & ~kRanks) << 4);
  }

  void list() {
    alike(kSingle, 1), alike(kPair, 2), alike(kTrio, 3);
    trios_with_pairs();
    sequences(kStraight, kStraightSize), sequences(kPlate, 2), sequences(kTube, 3);
    for (int size = 4; size <= kMostAlike + wilds_ && held(size - wilds_); ++size)
      alike(kBomb, size);
    straight_flushes();
    if ((counts_ & ~kRanks) == kAllJokers && start(kFourJokers, 4) >> 4 * kBigHeight) {
      move_.strength = kBigHeight, give(kAllJokers, 0);
    }
  }

 private:
  static constexpr int kBigHeight = kLevelHeight + 2;
  static constexpr Counts kEach = ~Counts{0} / 15, kRanks = one_of(kRankCount) - 1;
  static constexpr Counts kAllJokers = 2 * (one_of(kSmallJoker) + one_of(kBigJoker));

  // Starts on a kind and a size. Returns one of each strength that is asked for.
  Counts start(int kind, int size) {
    if (size_ && size != size_) return 0;
    move_ = make_move(kind, -1, size, 0);
    if (to_beat_.is_pass() || power(kind, size) > power(to_beat_.kind, to_beat_.size)) return kEach;
    move_.strength = kBigHeight;
    return beats(move_, to_beat_) ? kEach << 4 * std::max(to_beat_.strength + 1, 0) : 0;
  }

  // One of each height that has so many natural cards, and at least one.
  Counts held(int count) const {
    return (heights_ + (8 - std::max(count, 1)) * kEach) >> 3 & kEach;
  }

  void give(Counts naturals, int wilds) {
    move_.cards = naturals + wilds * one_of(kWildSlot);
    visit_(move_);
  }

  // Calls then(naturals, wilds) for each way to make up `size` cards of a slot, with the fewest
  // wild cards first. No wild card is a joker.
  template <class Then>
  void share(int slot, int size, int most_wild, Then then) const {
    if (slot >= kSmallJoker) most_wild = 0;
    for (int wild = std::max(size - count_of(counts_, slot), 0); wild <= most_wild; ++wild) {
      then((size - wild) * one_of(slot), wild);
    }
  }

  void alike(int kind, int size) {
    const Counts asked = start(kind, size);
    if (!asked) return;
    const Counts alone = wilds_ >= size ? one_of(kLevelHeight) : 0;  // then they are level cards
    for (Counts left = (held(size - wilds_) | alone) & asked; left; left &= left - 1) {
      const int height = move_.strength = lowest_height(left);
      share(slot_at(rules_, height), size, std::min(wilds_, size - (height != kLevelHeight)),
            [&](Counts naturals, int wilds) { give(naturals, wilds); });
    }
  }

  void trios_with_pairs() {
    constexpr Counts kNoJokers = one_of(kLevelHeight + 1) - 1;
    const Counts trios = start(kTrioWithPair, 5) & kNoJokers & held(3 - wilds_);
    const Counts pairs = held(2 - wilds_) & (rules_.joker_kickers ? kEach : kNoJokers);
    for (Counts left = trios; left; left &= left - 1) {
      const int trio = move_.strength = lowest_height(left), slot = slot_at(rules_, trio);
      for (Counts rest = pairs & ~one_of(trio); rest; rest &= rest - 1) {
        share(slot, 3, wilds_, [&](Counts three, int used) {
          share(slot_at(rules_, lowest_height(rest)), 2, std::min(wilds_ - used, 1),
                [&](Counts two, int more) { give(three + two, used + more); });
        });
      }
      if (wilds_ == 2 && count_of(counts_, slot) >= 3) give(3 * one_of(slot), 2);
    }
  }

  void sequences(int kind, int length) {
    const int width = sequence_width(kind);
    const Counts asked = start(kind, length * width);
    if (!asked) return;
    const Counts row = (counts_ & kRanks) << 4 | count_of(counts_, kAce);  // an ace at both ends
    Counts lacking = 0;
    for (int count = 1; count <= width; ++count) lacking += kOneOfEach - at_least(row, count);
    const Counts gaps = lacking * (kEach & (one_of(length) - 1)) >> 4 & kRanks;  // by top rank
    const Counts tops = ~at_least(gaps, wilds_ + 1) & kRanks & ~(one_of(length - 2) - 1);
    for (Counts left = tops & asked; left; left &= left - 1) {
      move_.strength = lowest_height(left);
      fill(counts_, length, width);
    }
  }

  void straight_flushes() {
    const Counts asked = start(kStraightFlush, kStraightSize);
    if (!asked) return;
    const Mask row = natural_ << 1 | (natural_ >> kAce & kEverySuit);
    std::array<Mask, 3> starts;  // [n]: with n gaps or fewer
    starts.fill(0x3FF * kEverySuit);
    for (int place = 0; place < kStraightSize; ++place) {
      const Mask there = row >> place;
      starts = {starts[0] & there, (starts[1] & there) | starts[0],
                (starts[2] & there) | starts[1]};
    }
    for (Mask left = starts[wilds_], top = kFive; left; left = (left & ~kEverySuit) >> 1, ++top) {
      move_.strength = int(top);
      for (Mask suits = count_of(asked, int(top)) ? left & kEverySuit : 0; suits;
           suits &= suits - 1) {
        move_.detail = std::uint8_t(std::countr_zero(suits) / 16);
        Counts suited = 0;
        for (Ranks ranks = suit_ranks(natural_, move_.detail); ranks; ranks = drop_lowest(ranks)) {
          suited += one_of(std::countr_zero(ranks));
        }
        fill(suited, kStraightSize, 1);
      }
    }
  }

  // Gives the sequence once for each way to share out the wild cards.
  void fill(Counts from, int length, int width, int place = 0, Counts taken = 0, int used = 0) {
    if (place == length) return give(taken, used);
    const int rank = rank_in(move_.strength, length, place);
    for (int wild = std::max(width - count_of(from, rank), 0);
         wild <= std::min(width, wilds_ - used); ++wild) {
      fill(from, length, width, place + 1, taken + (width - wild) * one_of(rank), used + wild);
    }
  }

  Rules rules_;
  Move to_beat_, move_{};
  int size_, wilds_;
  Mask natural_;
  Counts counts_, heights_;
  Visit visit_;
};

}  // namespace showhand::plays::guandan
