#include "games/doudizhu/plays.hpp"

#include <algorithm>

namespace showhand::plays::doudizhu {
namespace {

constexpr int kAceHeight = 11, kSmallJoker = 13, kBigJoker = 14, kHeights = 15;

// A run of `fewest` to `most` ranks with `width` cards each, and for each rank of the run
// `kickers` attachments of `kicker_width` cards.
struct Form {
  Kind kind;
  int width, fewest, most, kickers = 0, kicker_width = 0;
};

constexpr Form kForms[] = {
    {kSolo, 1, 1, 1},
    {kPair, 2, 1, 1},
    {kTrio, 3, 1, 1},
    {kTrioWithSolo, 3, 1, 1, 1, 1},
    {kTrioWithPair, 3, 1, 1, 1, 2},
    {kSoloChain, 1, 5, 12},
    {kPairChain, 2, 3, 10},
    {kTrioChain, 3, 2, 6},
    {kPlaneWithSolos, 3, 2, 5, 1, 1},
    {kPlaneWithPairs, 3, 2, 4, 1, 2},
    {kQuadWithSolos, 4, 1, 1, 2, 1},
    {kQuadWithPairs, 4, 1, 1, 2, 2},
    {kBomb, 4, 1, 1},
};

class Lister {
 public:
  Lister(Mask hand, bool any_kickers) : any_kickers_(any_kickers) {
    for (; hand; hand &= hand - 1) {
      const Card card = lowest_card(hand);
      cards_[height_of(card)][counts_[height_of(card)]++] = card;
    }
  }

  // The plays for whose kind, strength and size `wanted` holds.
  template <class Wanted>
  std::vector<Play> list(Wanted wanted) {
    found_.reserve(128);
    for (const Form& form : kForms) {
      for (int length = form.fewest; length <= form.most; ++length) {
        const int size = length * (form.width + form.kickers * form.kicker_width);
        for (int top = 0, run = 0; top <= (length > 1 ? kAceHeight : kBigJoker); ++top) {
          run = counts_[top] >= form.width ? run + 1 : 0;
          if (run < length) continue;
          Play play{form.kind, top, size, {}};
          if (!wanted(play)) continue;
          Card* next = play.cards.data();
          for (int height = top - length + 1; height <= top; ++height) {
            next = std::copy_n(cards_[height], form.width, next);
          }
          attach(form, length, play, length * form.width, 0);
        }
      }
    }
    const Play rocket{kRocket, kBigJoker, 2, {kDeckSize, kDeckSize + 1}};
    if (counts_[kSmallJoker] && counts_[kBigJoker] && wanted(rocket)) found_.push_back(rocket);
    return std::move(found_);
  }

 private:
  // Fills the play from `filled` on with attachments of `from` and above.
  void attach(const Form& form, int length, Play& play, int filled, int from) {
    if (filled == play.size) return found_.push_back(play);
    const int bottom = play.strength - length + 1;
    const bool is_loose = any_kickers_ && form.kind >= kPlaneWithSolos;
    for (int height = from; height < kHeights; ++height) {
      const bool in_run = bottom <= height && height <= play.strength;
      const int used = in_run ? form.width : 0;
      int most = std::min(counts_[height] - used, play.size - filled);
      if (!is_loose) {
        // No rank of the run, no bomb, no rocket, and no trio that would lengthen the run.
        const bool adjoins =
            height == bottom - 1 || (height == play.strength + 1 && height <= kAceHeight);
        const bool is_rocket = height == kBigJoker && play.cards[filled - 1] == kDeckSize;
        most = in_run || is_rocket ? 0 : std::min(most, adjoins || form.kicker_width == 2 ? 2 : 3);
      }
      for (int taken = form.kicker_width; taken <= most; taken += form.kicker_width) {
        std::copy_n(cards_[height] + used, taken, &play.cards[filled]);
        attach(form, length, play, filled + taken, height + 1);
      }
    }
  }

  bool any_kickers_;
  int counts_[kHeights]{};
  Card cards_[kHeights][kSuitCount];
  std::vector<Play> found_;
};

}  // namespace

std::vector<Play> list_plays(Mask hand, const Play* to_beat, bool any_kickers) {
  return Lister(hand, any_kickers).list([&](const Play& play) {
    return !to_beat || beats(play, *to_beat);
  });
}

std::vector<Play> readings(Mask cards, bool any_kickers) {
  return Lister(cards, any_kickers).list([&](const Play& play) {
    return play.size == size_of(cards);
  });
}

}  // namespace showhand::plays::doudizhu
