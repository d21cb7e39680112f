#include "games/guandan/plays.hpp"

#include <algorithm>

namespace showhand::plays::guandan {
namespace {

constexpr int kMostAlike = 2 * kSuitCount;
constexpr int kSmallHeight = kLevelHeight + 1, kBigHeight = kLevelHeight + 2, kPileCount = 16;
constexpr int kStraightSize = 5;

// The cards of one height that are not wild.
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

// So many cards of one rank in a play, of which some may be wild.
struct Part {
  const Pile* pile;
  int size, most_wild;
};

class Lister {
 public:
  // A `size` of 0 lets plays have any.
  Lister(Rules rules, TwoDecks hand, const Play* to_beat, int size)
      : rules_(rules), to_beat_(to_beat), size_(size) {
    const Mask wild = bit_of(rules.wild());
    wilds_ = hand.among(wild).size();
    hand = hand.among(~wild);
    natural_ = hand.once;
    const Mask kept = in_straight_flushes(hand.once);
    for (Mask cards : {hand.once & ~kept, hand.twice, kept}) {
      for (; cards; cards &= cards - 1) {
        const Card card = lowest_card(cards);
        piles_[rules.height(card)].add(card);
      }
    }
    found_.reserve(to_beat || size ? 16 : 512);
  }

  std::vector<Play> list() && {
    alike(kSingle, 1), alike(kPair, 2), alike(kTrio, 3);
    trios_with_pairs();
    sequences(kStraight, kStraightSize, 1), sequences(kPlate, 2, 3), sequences(kTube, 3, 2);
    for (int size = 4; size <= kMostAlike + wilds_; ++size) alike(kBomb, size);
    straight_flushes();
    if (start(kFourJokers, 4, kBigHeight)) {
      const Part parts[] = {part(kSmallHeight, 2), part(kBigHeight, 2)};
      fill(parts, 2);
    }
    return std::move(found_);
  }

 private:
  // Whether such plays are asked for.
  bool start(int kind, int size, int strength) {
    play_.kind = kind, play_.size = size, play_.strength = strength;
    return (!size_ || size == size_) && (!to_beat_ || beats(play_, *to_beat_));
  }

  // It has a card of its own rank, and no wild card is a joker.
  Part part(int height, int size) const {
    return {&piles_[height], size, height < kSmallHeight ? size - 1 : 0};
  }

  // Adds the play once for each way to share out the wild cards, the fewest first.
  void fill(const Part* parts, int count, int place = 0, int used = 0) {
    if (!count) return found_.push_back(play_);
    const auto [pile, size, most_wild] = *parts;
    const int most = std::min(most_wild, wilds_ - used);
    for (int wild = std::max(size - pile->count, 0); wild <= most; ++wild) {
      Card* next = play_.cards.data() + place;
      std::copy_n(pile->first[size - wild].data(), kMostAlike, next);
      next[size - wild] = next[size - wild + 1] = rules_.wild();
      fill(parts + 1, count - 1, place + size, used + wild);
    }
  }

  void alike(int kind, int size) {
    for (int height = 0; height < kPileCount; ++height) {
      if (piles_[height].count + wilds_ < size || !start(kind, size, height)) continue;
      Part whole = part(height, size);
      whole.most_wild += height == kLevelHeight;  // by themselves, they are level cards
      fill(&whole, 1);
    }
  }

  void trios_with_pairs() {
    static constexpr Pile kNone;
    for (int trio = 0; trio <= kLevelHeight; ++trio) {
      if (piles_[trio].count + wilds_ < 3 || !start(kTrioWithPair, 5, trio)) continue;
      Part parts[] = {part(trio, 3), {}};
      for (int pair = 0; pair < (rules_.joker_kickers ? kPileCount : kSmallHeight); ++pair) {
        parts[1] = part(pair, 2);
        if (pair != trio && piles_[pair].count) fill(parts, 2);
      }
      parts[1] = {&kNone, 2, 2};
      fill(parts, 2);
    }
  }

  // A sequence may start one below the deuce, with the ace.
  static int rank_in(int top, int length, int place) {
    return (top - length + 1 + place + kRankCount) % kRankCount;
  }

  void sequences(int kind, int length, int width) {
    for (int top = length - 2; top <= kAce; ++top) {
      if (!start(kind, length * width, top)) continue;
      Part parts[kStraightSize];
      for (int place = 0; place < length; ++place) {
        const int height = rules_.height(make_card(rank_in(top, length, place), 0));
        parts[place] = {&piles_[height], width, width};
      }
      fill(parts, length);
    }
  }

  void straight_flushes() {
    for (int top = kFive; top <= kAce; ++top) {
      if (!start(kStraightFlush, kStraightSize, top)) continue;
      const Ranks ranks = top == kFive ? 0xF | 1 << kAce : 0x1F << (top - 4);
      const Mask sizes = suit_sizes(natural_ & ranks * kEverySuit);
      for (int suit = 0; suit < kSuitCount; ++suit) {
        if (int(suit_ranks(sizes, suit)) + wilds_ < kStraightSize) continue;
        Pile piles[kStraightSize];
        Part parts[kStraightSize];
        for (int place = 0; place < kStraightSize; ++place) {
          const Card card = make_card(rank_in(top, kStraightSize, place), suit);
          if (natural_ & bit_of(card)) piles[place].add(card);
          parts[place] = {&piles[place], 1, 1};
        }
        fill(parts, kStraightSize);
      }
    }
  }

  Rules rules_;
  const Play* to_beat_;
  int size_, wilds_;
  Mask natural_;
  Pile piles_[kPileCount];
  Play play_{};
  std::vector<Play> found_;
};

}  // namespace

std::vector<Play> list_plays(Rules rules, TwoDecks hand, const Play* to_beat) {
  return Lister(rules, hand, to_beat, 0).list();
}

std::vector<Play> readings(Rules rules, TwoDecks cards) {
  std::vector<Play> found = Lister(rules, cards, nullptr, cards.size()).list();
  std::reverse(found.begin(), found.end());
  return found;
}

}  // namespace showhand::plays::guandan
