#include "rankings/wild_poker.hpp"

#include <optional>
#include <vector>

#include "rankings/poker.hpp"

namespace showhand {
namespace {

using enum Category;

// The hand to be made: its ranks in reading order, and its suit if it needs one.
struct Target {
  Category category = kHighCard;
  int suit = -1;
  int size = 0;
  int ranks[5]{};

  void add(int rank, int times) {
    for (; times > 0 && size < 5; --times) ranks[size++] = rank;
  }
};

// Looks for each category in turn, best first. Wild cards fill whatever is missing.
class Search {
 public:
  Search(const Hand& hand, int decks, Mask wild) : decks_(decks), size_(hand.size) {
    for (Card card : hand.all()) {
      if (bit_of(card) & wild) {
        ++wilds_;
        continue;
      }
      ++copies_[card], ++in_suit_[suit_of(card)];
      at_least_[++in_rank_[rank_of(card)]] |= Ranks{1} << rank_of(card);
    }
    naturals_ = hand.mask & ~wild;
  }

  Target best() const {
    if (const Ranks ranks = reach(5)) return group(kFiveOfAKind, top_rank(ranks), 5);
    const int suited = size_ < 5 ? 0 : suits_with(5 - wilds_);
    if (const auto run = straight_flush(suited)) return *run;
    if (const Ranks ranks = reach(4)) return group(kQuads, top_rank(ranks), 4);
    // With no quads, there are at most two wild cards, and two only beside unmatched cards.
    const Ranks trips = reach(3);
    if (const Ranks others = trips ? at_least_[2] & ~std::bit_floor(trips) : 0) {
      Target full{kFullHouse};
      return full.add(top_rank(trips), 3), full.add(top_rank(others), 2), full;
    }
    if (suited) return flush(suited);
    if (const int top = size_ < 5 ? -1 : straight_top(at_least_[1]); top >= 0) {
      return straight(kStraight, top, -1);
    }
    if (trips) return group(kTrips, top_rank(trips), 3);
    const Ranks pairs = reach(2);
    if (wilds_ == 0 && drop_lowest(pairs)) {
      const Ranks first = std::bit_floor(pairs), second = std::bit_floor(pairs ^ first);
      Target two{kTwoPair};
      two.add(top_rank(first), 2), two.add(top_rank(second), 2);
      return with_kickers(two, first | second);
    }
    return pairs ? group(kPair, top_rank(pairs), 2) : group(kHighCard, top_rank(reach(1)), 1);
  }

 private:
  // The ranks that can be held `count` times.
  Ranks reach(int count) const { return count <= wilds_ ? kAllRanks : at_least_[count - wilds_]; }

  int suits_with(int cards) const {
    int suits = 0;
    for (int suit = 0; suit < kSuitCount; ++suit) suits |= (in_suit_[suit] >= cards) << suit;
    return suits;
  }

  Target with_kickers(Target target, Ranks used) const {
    for (Ranks rest = at_least_[1] & ~used; rest && target.size < 5; rest ^= std::bit_floor(rest)) {
      target.add(top_rank(rest), 1);
    }
    return target;
  }

  Target group(Category category, int rank, int count) const {
    Target target{category};
    target.add(rank, count);
    return with_kickers(target, Ranks{1} << rank);
  }

  int straight_top(Ranks ranks) const {
    if (wilds_ == 0) return top_rank(straight_tops(ranks));
    const Ranks with_low_ace = ranks << 1 | ranks >> kAce;
    for (int top = kAce; top >= kFive; --top) {
      if (size_of(with_low_ace >> (top - kFive) & 31) + wilds_ >= 5) return top;
    }
    return -1;
  }

  static Target straight(Category category, int top, int suit) {
    Target target{category, suit};
    for (int i = 0; i < 5; ++i) target.add((top - i + kRankCount) % kRankCount, 1);
    return target;
  }

  std::optional<Target> straight_flush(int suits) const {
    int best_top = -1, best_suit = 0;
    for (int suit = kSuitCount - 1; suit >= 0; --suit) {
      const int top = suits >> suit & 1 ? straight_top(suit_ranks(naturals_, suit)) : -1;
      if (top > best_top) best_top = top, best_suit = suit;
    }
    if (best_top < 0) return std::nullopt;
    return straight(kStraightFlush, best_top, best_suit);
  }

  Target flush(int suits) const {
    Target best;
    for (int suit = kSuitCount - 1; suit >= 0; --suit) {
      if (!(suits >> suit & 1)) continue;
      Target target{kFlush, suit};
      for (int rank = kAce, wilds = wilds_; rank >= 0; --rank) {
        const int held = copies_[make_card(rank, suit)], added = std::min(wilds, decks_ - held);
        wilds -= added;
        target.add(rank, held + added);
      }
      if (best.size == 0 || std::ranges::lexicographical_compare(best.ranks, target.ranks)) {
        best = target;
      }
    }
    return best;
  }

  int decks_, size_, wilds_ = 0;
  Mask naturals_;
  std::uint8_t copies_[kDeckSize]{}, in_rank_[kRankCount]{}, in_suit_[kSuitCount]{};
  Ranks at_least_[8]{};
};

class WildPoker final : public Ranking {
 public:
  WildPoker(int decks, Mask wild, bool partial)
      : Ranking({"poker", {partial ? 1 : 5, 7}, kFullDeck | wild, decks}), wild_(wild) {}

  Strength score(const Hand& hand) const override {
    const Target target = Search(hand, shape().copies, wild_).best();
    const int* ranks = target.ranks;
    if (target.category == kFlush && shape().copies > 1) {
      return pack(kFlush, 0, 0) | ranks[0] << 16 | ranks[1] << 12 | ranks[2] << 8 | ranks[3] << 4 |
             ranks[4];
    }
    if (target.category == kStraight || target.category == kStraightFlush) {
      return pack(target.category, 0, 1 << ranks[0]);
    }
    Ranks all = 0, repeated = 0;
    for (int i = 0; i < target.size; ++i) repeated |= all & 1 << ranks[i], all |= 1 << ranks[i];
    const Ranks major = target.category == kFullHouse ? 1 << ranks[0] : repeated;
    return pack(target.category, major, all ^ major);
  }

  Played played(const Hand& hand) const override {
    const Target target = Search(hand, shape().copies, wild_).best();
    std::vector<Card> naturals, wilds;
    for (Card card : hand.all()) (bit_of(card) & wild_ ? wilds : naturals).push_back(card);
    std::sort(naturals.rbegin(), naturals.rend());
    std::sort(wilds.begin(), wilds.end());
    std::vector<Card> seen = naturals;

    Played result{target.size, {}, {}};
    for (int i = 0; i < target.size; ++i) {
      const int rank = target.ranks[i];
      const auto natural = std::ranges::find_if(naturals, [&](Card card) {
        return rank_of(card) == rank && (target.suit < 0 || suit_of(card) == target.suit);
      });
      if (natural != naturals.end()) {
        result.cards[i] = result.stands_for[i] = *natural;
        naturals.erase(natural);
        continue;
      }
      // A wild card plays itself if it can; otherwise the card of which the hand holds fewest.
      Card meant = make_card(rank, target.suit < 0 ? kSuitCount - 1 : target.suit);
      const auto cost = [&](Card card) {
        return 2 * std::ranges::count(seen, card) + (std::ranges::count(wilds, card) == 0);
      };
      for (int suit = kSuitCount - 1; target.suit < 0 && suit >= 0; --suit) {
        if (cost(make_card(rank, suit)) < cost(meant)) meant = make_card(rank, suit);
      }
      auto wild = std::ranges::find(wilds, meant);
      if (wild == wilds.end()) --wild;
      result.cards[i] = *wild, result.stands_for[i] = meant;
      wilds.erase(wild), seen.push_back(meant);
    }
    return result;
  }

  int category(Strength strength) const override {
    if (shape().copies > 1 && strength >> 20 == Strength(kFlush) << 6) return int(kFlush);
    return poker_category(strength, kFiveOfAKind);
  }

 private:
  Mask wild_;
};

}  // namespace

std::unique_ptr<Ranking> make_wild_poker(int decks, Mask wild, bool partial) {
  return std::make_unique<WildPoker>(decks, wild, partial);
}

}  // namespace showhand
