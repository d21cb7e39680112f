#include "games/guandan/plays.hpp"

#include <algorithm>

#include "games/guandan/lister.hpp"

namespace showhand::plays::guandan {
namespace {

// The cards of one slot.
struct Pile {
  int count = 0;
  std::array<std::array<Card, kMostAlike>, kMostAlike + 1> first{};  // [n]: those to play n of

  void add(Card card) {
    auto& cards = first[count + 1] = first[count];
    int place = count++;
    for (; place && cards[place - 1] > card; --place) cards[place] = cards[place - 1];
    cards[place] = card;
  }
};

// Gives a move its cards.
class Layout {
 public:
  Layout(Rules rules, TwoDecks hand) : rules_(rules) {
    for (Mask cards : by_preference(rules, hand)) {
      for (; cards; cards &= cards - 1)
        piles_[slot_of(rules, lowest_card(cards))].add(lowest_card(cards));
    }
  }

  void write(const Move& move, Play& play) const {
    play.kind = move.kind, play.strength = move.strength, play.size = move.size;
    Card* next = play.cards.data();
    Counts left = move.cards & kNaturals;
    const auto put = [&](int slot, int size) {
      const int count = count_of(left, slot);
      std::copy_n(piles_[slot].first[count].data(), kMostAlike, next);
      if (move.kind == kStraightFlush) *next = make_card(slot, move.detail);
      next[count] = next[count + 1] = rules_.wild();
      next += size, left -= count * one_of(slot);
    };
    if (const int width = sequence_width(move.kind)) {
      const int length = move.size / width;
      for (int place = 0; place < length; ++place)
        put(rank_in(move.strength, length, place), width);
    } else if (move.kind == kFourJokers) {
      put(kSmallJoker, 2), put(kBigJoker, 2);
    } else {
      const bool carries = move.kind == kTrioWithPair;
      put(slot_at(rules_, move.strength), carries ? 3 : move.size);
      if (carries) put(left ? lowest_height(left) : 0, 2);
    }
  }

 private:
  Rules rules_;
  Pile piles_[kWildSlot];
};

// A `size` of 0 lets plays have any.
std::vector<Play> laid_out(Rules rules, TwoDecks cards, const Play* to_beat, int size) {
  const Layout layout(rules, cards);
  const Move target =
      to_beat ? make_move(to_beat->kind, to_beat->strength, to_beat->size, 0) : Move{};
  std::vector<Play> found;
  found.reserve(to_beat || size ? 16 : 512);
  Lister(rules, Hand(rules, cards), target, size, [&](const Move& move) {
    layout.write(move, found.emplace_back());
  }).list();
  return found;
}

}  // namespace

std::vector<Play> list_plays(Rules rules, TwoDecks hand, const Play* to_beat) {
  return laid_out(rules, hand, to_beat, 0);
}

std::vector<Play> readings(Rules rules, TwoDecks cards) {
  std::vector<Play> found = laid_out(rules, cards, nullptr, cards.size());
  std::reverse(found.begin(), found.end());
  return found;
}

}  // namespace showhand::plays::guandan
