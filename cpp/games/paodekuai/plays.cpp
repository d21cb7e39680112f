#include "games/paodekuai/plays.hpp"

#include <algorithm>
#include <functional>

#include "games/_shared/hints.hpp"
#include "games/_shared/suits.hpp"

namespace showhand::plays::paodekuai {
namespace {

constexpr int kMostCards = 16;
constexpr Counts kThreeAces = 3 * one_of(kAceHeight);

// A run of `fewest` to `most` ranks with `width` cards each, and `extras` for each of those ranks.
struct Form {
  Kind kind;
  int width, fewest, most, extras;
};

constexpr Form kForms[] = {
    {kSolo, 1, 1, 1, 0},          {kPair, 2, 1, 1, 0},      {kTrioWithTwo, 3, 1, 1, 2},
    {kSoloChain, 1, 5, 12, 0},    {kPairChain, 2, 2, 8, 0}, {kPlane, 3, 2, 5, 2},
    {kQuadWithThree, 4, 1, 1, 3},
};

constexpr int family_of(int kind) {
  return kind == kTrio || kind == kTrioWithSolo ? kTrioWithTwo : kind;
}

class Lister {
 public:
  // With `whole_hand`, only plays of all the cards are listed. With `last`, one may be short.
  Lister(const Rules& rules, Mask hand, bool whole_hand, bool last)
      : rules_(rules), suits_(hand), hand_(suits_.counts()), whole_hand_(whole_hand) {
    bombs_ = at_least(hand_, 4) * 4;
    if (rules.ace_bomb && count_of(hand_, kAceHeight) == 3) bombs_ += kThreeAces;
    loose_ = rules.whole_bombs ? hand_ - bombs_ : hand_;
    // Nobody would call a bomb a trio.
    const bool is_bomb = hand_ == bombs_ && size() <= 4;
    may_be_short_ = last && loose_ == hand_ && !is_bomb && size() <= kMostCards;
  }

  std::vector<Play> list(const Body* to_beat) && {
    found_.reserve(whole_hand_ ? 4 : 128);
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
    return std::move(found_);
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
    Play& play = found_.emplace_back();
    play.kind = kind, play.strength = top, play.size = total_of(body + extras);
    suits_.write(body, extras, play.cards.data());
  }

  Rules rules_;
  Suits suits_;
  Counts hand_, bombs_, loose_;
  bool whole_hand_, may_be_short_;
  std::vector<Play> found_;
};

}  // namespace

std::vector<Play> list_plays(const Rules& rules, Mask hand, const Body* to_beat) {
  return Lister(rules, hand, false, true).list(to_beat);
}

std::vector<Play> readings(const Rules& rules, Mask cards, bool last) {
  const Rules splitting{rules.ace_bomb, rules.four_with_three, false};
  std::vector<Play> found = Lister(splitting, cards, true, last).list(nullptr);
  std::ranges::stable_sort(found, std::greater{}, &Play::strength);
  return found;
}

bool beats(const Body& play, const Body& other) {
  if (family_of(play.kind) != family_of(other.kind)) return play.kind == kBomb;
  return play.length == other.length && play.strength > other.strength;
}

std::vector<Play> hints(const Rules& rules, Mask hand, const std::vector<Play>& plays) {
  const HintStyle style{.shortest_runs = {5, 2, 2}, .other_bomb = rules.ace_bomb ? kThreeAces : 0};
  return as_hints(style, hand, plays, kBomb);
}

}  // namespace showhand::plays::paodekuai
