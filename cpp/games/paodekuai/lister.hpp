// Lists the plays of 跑得快 as ranks, without allocating.
#pragma once

#include "games/_shared/move.hpp"
#include "games/paodekuai/plays.hpp"

namespace showhand::plays::paodekuai {

inline constexpr int kMostCards = 16;
inline constexpr Counts kThreeAces = 3 * one_of(kAceHeight);

// A run of `fewest` to `most` ranks with `width` cards each, and `extras` for each of those ranks.
struct Form {
  Kind kind;
  int width, fewest, most, extras;
};

inline constexpr Form kForms[] = {
    {kSolo, 1, 1, 1, 0},          {kPair, 2, 1, 1, 0},      {kTrioWithTwo, 3, 1, 1, 2},
    {kSoloChain, 1, 5, 12, 0},    {kPairChain, 2, 2, 8, 0}, {kPlane, 3, 2, 5, 2},
    {kQuadWithThree, 4, 1, 1, 3},
};

constexpr int family_of(int kind) {
  return kind == kTrio || kind == kTrioWithSolo ? kTrioWithTwo : kind;
}

constexpr Counts bombs_in(const Rules& rules, Counts hand) {
  const bool aces = rules.ace_bomb && count_of(hand, kAceHeight) == 3;
  return at_least(hand, 4) * 4 + (aces ? kThreeAces : 0);
}

// The cards that may go in a play that is no bomb.
constexpr Counts loose_in(const Rules& rules, Counts hand) {
  return rules.whole_bombs ? hand - bombs_in(rules, hand) : hand;
}

// Calls visit(move, body) for a hand's plays, by kind, length and strength.
template <class Visit>
class Lister {
 public:
  // With `whole_hand`, only plays of all the cards are listed. With `last`, one may be short.
  Lister(const Rules& rules, Counts hand, bool whole_hand, bool last, Visit visit)
      : rules_(rules),
        hand_(hand),
        bombs_(bombs_in(rules, hand)),
        loose_(loose_in(rules, hand)),
        whole_hand_(whole_hand),
        visit_(visit) {
    // Nobody would call a bomb a trio.
    const bool is_bomb = hand_ == bombs_ && size() <= 4;
    may_be_short_ = last && loose_ == hand_ && !is_bomb && size() <= kMostCards;
  }

  void list(const Body* to_beat) {
    for (const Form& form : kForms) {
      if (form.kind == kQuadWithThree && !rules_.four_with_three) continue;
      if (to_beat && family_of(to_beat->kind) != form.kind) continue;
      Counts tops = at_least(form.width == 4 ? hand_ : loose_, form.width);
      for (int length = 1; tops && length <= form.most; ++length, tops &= tops << 4 & kUpToAce) {
        if (length < form.fewest || (to_beat && to_beat->length != length)) continue;
        for (Counts left = tops; left; left &= left - 1) {
          const int top = lowest_height(left);
          if (!to_beat || top > to_beat->strength) add_body(form, top, length);
        }
      }
    }
    for (Counts left = at_least(bombs_, 1); left; left &= left - 1) {
      const int height = lowest_height(left);
      const Counts bomb = bombs_ & 15 * one_of(height);
      if (to_beat && !beats({kBomb, height, 1}, *to_beat)) continue;
      if (!whole_hand_ || bomb == hand_) add(kBomb, height, bomb, 0);
    }
  }

 private:
  int size() const { return total_of(hand_); }

  void add_body(const Form& form, int top, int length) {
    const Counts body = ((one_of(top + 1) - one_of(top + 1 - length)) & kOneOfEach) * form.width;
    const int wanted = form.extras * length, left = size() - form.width * length;
    if (left < wanted) {
      if (form.width != 3 || !may_be_short_) return;
      add(length > 1 ? kPlane : left ? kTrioWithSolo : kTrio, top, body, hand_ - body);
    } else if (form.width * length + wanted <= kMostCards && (!whole_hand_ || left == wanted)) {
      // The body of a quad is not among the loose cards, where bombs are kept whole.
      const Counts spare = form.width == 4 ? loose_ & ~(15 * one_of(top)) : loose_ - body;
      add_extras(form.kind, top, body, 0, spare, wanted);
    }
  }

  // Adds `wanted` more cards out of `spare`, from the lowest up.
  void add_extras(Kind kind, int top, Counts body, Counts extras, Counts spare, int wanted) {
    if (!wanted) return add(kind, top, body, extras);
    while (total_of(spare) >= wanted) {
      const int height = lowest_height(spare);
      const Counts one = one_of(height);
      add_extras(kind, top, body, extras + one, spare - one, wanted - 1);
      spare &= ~(15 * one);
    }
  }

  void add(Kind kind, int top, Counts body, Counts extras) {
    visit_(
        make_move(kind, top, total_of(body + extras), body + extras, top - lowest_height(body) + 1),
        body);
  }

  Rules rules_;
  Counts hand_, bombs_, loose_;
  bool whole_hand_, may_be_short_;
  Visit visit_;
};

}  // namespace showhand::plays::paodekuai
