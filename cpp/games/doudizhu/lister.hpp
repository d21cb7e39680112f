// Lists the plays of 斗地主 as ranks, without allocating.
#pragma once

#include <algorithm>

#include "games/_shared/hints.hpp"
#include "games/doudizhu/plays.hpp"

namespace showhand::plays::doudizhu {

inline constexpr Counts kJokers = one_of(kSmallJoker) + one_of(kBigJoker);
inline constexpr HintStyle kHintStyle{.shortest_runs = {5, 3, 2}, .other_bomb = kJokers};

// A Play without its cards.
struct Brief {
  int kind, strength, size;
};

// A run of `fewest` to `most` ranks with `width` cards each, and for each rank of the run
// `kickers` attachments of `kicker_width` cards.
struct Form {
  Kind kind;
  int width, fewest, most, kickers, kicker_width;

  int cards_a_rank() const { return width + kickers * kicker_width; }
};

// In the order of Kind.
inline constexpr Form kForms[] = {
    {kSolo, 1, 1, 1, 0, 0},           {kPair, 2, 1, 1, 0, 0},
    {kTrio, 3, 1, 1, 0, 0},           {kTrioWithSolo, 3, 1, 1, 1, 1},
    {kTrioWithPair, 3, 1, 1, 1, 2},   {kSoloChain, 1, 5, 12, 0, 0},
    {kPairChain, 2, 3, 10, 0, 0},     {kTrioChain, 3, 2, 6, 0, 0},
    {kPlaneWithSolos, 3, 2, 5, 1, 1}, {kPlaneWithPairs, 3, 2, 4, 1, 2},
    {kQuadWithSolos, 4, 1, 1, 2, 1},  {kQuadWithPairs, 4, 1, 1, 2, 2},
    {kBomb, 4, 1, 1, 0, 0},
};

// Calls visit(brief, main, attached) for a hand's plays, by kind, size and strength.
template <class Visit>
class Lister {
 public:
  Lister(Counts hand, bool any_kickers, Visit visit)
      : hand_(hand), any_kickers_(any_kickers), visit_(visit) {}

  void leads() {
    for (const Form& form : kForms) {
      for (int length = form.fewest; length <= form.most && runs(form, length, 0);) ++length;
    }
    rocket();
  }

  void answers(const Brief& to_beat) {
    const int lowest = std::clamp(to_beat.strength, -1, kBigJoker) + 1;
    if (0 <= to_beat.kind && to_beat.kind <= kBomb) {
      sized(kForms[to_beat.kind], to_beat.size, lowest);
    }
    if (to_beat.kind < kBomb) runs(kForms[kBomb], 1, 0);
    if (to_beat.kind < kRocket) rocket();
  }

  void of_size(int size) {
    for (const Form& form : kForms) sized(form, size, 0);
    if (size == 2) rocket();
  }

 private:
  void rocket() {
    if ((hand_ & kJokers) == kJokers) visit_(Brief{kRocket, kBigJoker, 2}, kJokers, Counts{0});
  }

  void sized(const Form& form, int size, int lowest) {
    const int length = size / form.cards_a_rank();
    if (size % form.cards_a_rank() == 0 && form.fewest <= length && length <= form.most) {
      runs(form, length, lowest);
    }
  }

  // The plays whose strength is `lowest` or more. Returns whether the hand has such a run.
  bool runs(const Form& form, int length, int lowest) {
    Counts tops = at_least(hand_, form.width);
    for (int i = 1; i < length; ++i) tops &= tops << 4 & (one_of(kAceHeight + 1) - 1);
    tops &= ~(one_of(lowest) - 1);
    for (Counts left = tops; left; left &= left - 1) {
      const int top = lowest_height(left), bottom = top - length + 1;
      const Brief brief{form.kind, top, length * form.cards_a_rank()};
      const Counts run = (one_of(top + 1) - one_of(bottom)) & kOneOfEach, main = run * form.width;
      if (!form.kickers) {
        visit_(brief, main, Counts{0});
        continue;
      }
      Counts spare = hand_ - main;
      const bool is_loose = any_kickers_ && form.kind >= kPlaneWithSolos;
      if (!is_loose) {
        // No rank of the run, no bomb, and no trio that would lengthen the run.
        const Counts adjoining = (run >> 4 | run << 4) & (one_of(kAceHeight + 1) - 1);
        spare &= ~(run * 15);
        spare -= at_least(spare, 4) + (at_least(spare, 3) & adjoining);
      }
      const int wanted = brief.size - length * form.width;
      attach({brief, main, form.kicker_width, is_loose}, spare, 0, wanted);
    }
    return tops != 0;
  }

  struct Stem {
    Brief brief;
    Counts main;
    int kicker_width;
    bool may_carry_rocket;
  };

  // Adds `wanted` more cards out of `spare`, from the lowest up.
  void attach(const Stem& stem, Counts spare, Counts attached, int wanted) {
    const int width = stem.kicker_width;
    if (!stem.may_carry_rocket && count_of(attached, kSmallJoker)) return;
    for (Counts left = at_least(spare, width); left; left &= left - 1) {
      const int height = lowest_height(left), most = std::min(count_of(spare, height), wanted);
      for (int taken = width; taken <= most; taken += width) {
        const Counts more = attached + taken * one_of(height);
        if (taken == wanted) {
          visit_(stem.brief, stem.main, more);
        } else {
          attach(stem, spare & ~(one_of(height + 1) - 1), more, wanted - taken);
        }
      }
    }
  }

  Counts hand_;
  bool any_kickers_;
  Visit visit_;
};

}  // namespace showhand::plays::doudizhu
