#include "rankings/three_card.hpp"

#include <vector>

namespace showhand {
namespace {

using enum ThreeCardCategory;
using Three = std::array<Card, 3>;

constexpr Strength kAllBits = (1 << 21) - 1;

std::size_t three_card_index(unsigned a, unsigned b, unsigned c) {
  return ThreeIds(a, b, c).index();
}

class ThreeCard final : public Ranking {
 public:
  explicit ThreeCard(const ThreeCardRules& rules)
      : Ranking(
            {rules.name, {3, 3}, kFullDeck | rules.wild, 1, {}, {}, rules.suit_values.has_value()}),
        rules_(rules),
        ids_(rules.wild & kJokers ? kCardIds : kDeckSize),
        table_(ids_ * (ids_ - 1) * (ids_ - 2) / 6) {
    if (!rules.flush_over_straight) std::swap(order_[2], order_[3]);
    if (!rules.trips_over_straight_flush) std::swap(order_[4], order_[5]);
    for (Card c = 2; c < ids_; ++c) {
      for (Card b = 1; b < c; ++b) {
        for (Card a = 0; a < b; ++a)
          table_[three_card_index(a, b, c)] = read(resolve({a, b, c})).strength;
      }
    }
    if (rules.special_235 != Special235::kOff) {
      const int lowest_trips = rules.special_235 == Special235::kAces ? kAce : kDeuce;
      upset_ = {natural(kHighCard, kFive, kThree, kDeuce) + 64, natural(kTrips, lowest_trips, 0, 0),
                natural(kTrips, kAce + 1, 0, 0)};
    }
  }

  ThreeCardTable three_card_table() const override { return {table_.data(), ids_}; }

  Strength score(const Hand& hand) const override {
    return table_[three_card_index(hand.cards[0], hand.cards[1], hand.cards[2])];
  }

  Played played(const Hand& hand) const override {
    Three held{hand.cards[0], hand.cards[1], hand.cards[2]};
    std::sort(held.begin(), held.end());
    const Three meant = resolve(held), order = read(meant).cards;
    Played result{3, {}, {}};
    for (int i = 0; i < 3; ++i) {
      result.cards[i] = held[std::find(meant.begin(), meant.end(), order[i]) - meant.begin()];
      result.stands_for[i] = order[i];
    }
    return result;
  }

  int category(Strength strength) const override {
    const Strength place = (rules_.lowest_wins ? strength ^ kAllBits : strength) >> 18;
    return place < order_.size() ? int(order_[place]) : -1;
  }

  bool score_each(const Mask* masks, std::size_t count, Strength* out) const override {
    for (std::size_t row = 0; row < count; ++row) {
      const Mask three = masks[row], two = three & (three - 1), one = two & (two - 1);
      if (three & ~shape().deck || !one || one & (one - 1)) return false;
      out[row] = table_[three_card_index(lowest_card(three), lowest_card(two), lowest_card(one))];
    }
    return true;
  }

 private:
  struct Reading {
    Strength strength;
    Three cards;
  };

  Strength natural(ThreeCardCategory category, int first, int second, int third) const {
    const auto place = std::find(order_.begin(), order_.end(), category) - order_.begin();
    return Strength(place << 18 | first << 14 | second << 10 | third << 6);
  }

  int suit_value(Card card) const {
    return rules_.suit_values ? (*rules_.suit_values)[suit_of(card)] : suit_of(card);
  }

  // Scores three natural cards.
  Reading read(Three cards) const {
    auto& [a, b, c] = cards;
    const auto order = [&](Card& x, Card& y) {
      if (4 * rank_of(x) + suit_value(x) < 4 * rank_of(y) + suit_value(y)) std::swap(x, y);
    };
    order(a, b), order(b, c), order(a, b);
    if (rank_of(b) == rank_of(c) && rank_of(a) != rank_of(b)) cards = {b, c, a};

    int first = rank_of(a), second = rank_of(b), third = rank_of(c);
    bool straight = first == second + 1 && second == third + 1;
    if (first == kAce && second == kThree && third == kDeuce && rules_.a23 != A23::kNone) {
      straight = true;  // as A-3-2 it already falls between A-K-Q and K-Q-J
      if (rules_.a23 == A23::kHighest) first = kAce + 1;
      if (rules_.a23 == A23::kLowest) cards = {b, c, a}, first = kThree, second = third = kDeuce;
    }
    const bool flush = suit_of(a) == suit_of(b) && suit_of(b) == suit_of(c);
    const ThreeCardCategory category = straight          ? (flush ? kStraightFlush : kStraight)
                                       : flush           ? kFlush
                                       : first == third  ? kTrips
                                       : first == second ? kPair
                                                         : kHighCard;
    Strength strength = natural(category, first, second, third);
    if (rules_.lowest_wins) strength ^= kAllBits & ~63u;
    if (rules_.suit_values) {
      const Strength suits = suit_value(a) << 4 | suit_value(b) << 2 | suit_value(c);
      strength |= rules_.lowest_wins ? suits ^ 63 : suits;
    }
    return {strength, cards};
  }

  // Replaces the wild cards by the cards that make the best hand, with no card twice. That depends
  // on the natural cards alone, so each search is made once, while the table is built.
  Three resolve(Three cards) const {
    Three kept{kNone, kNone, kNone};
    int naturals = 0;
    for (Card card : cards) {
      if (!(bit_of(card) & rules_.wild)) kept[naturals++] = card;
    }
    if (naturals == 3) return cards;
    auto& best = completions_[kept[0] * (kNone + 1) + kept[1]];
    if (!best) best = complete(kept, naturals).cards;
    for (Card& card : cards) {
      if (bit_of(card) & rules_.wild) card = (*best)[naturals++];
    }
    return cards;
  }

  Reading complete(Three cards, int filled, int below = kDeckSize) const {
    if (filled == 3) return {read(cards).strength, cards};
    Reading best{0, cards};
    while (below-- > 0) {
      if (std::count(cards.begin(), cards.begin() + filled, below)) continue;
      cards[filled] = Card(below);
      const Reading tried = complete(cards, filled + 1, below);
      if (tried.strength > best.strength) best = tried;
    }
    return best;
  }

  static constexpr Card kNone = kDeckSize;

  ThreeCardRules rules_;
  unsigned ids_;
  std::array<ThreeCardCategory, 6> order_{kHighCard, kPair,          kStraight,
                                          kFlush,    kStraightFlush, kTrips};
  std::vector<Strength> table_;
  // Written only by the constructor, which meets every hand.
  mutable std::array<std::optional<Three>, (kNone + 1) * (kNone + 1)> completions_;
};

}  // namespace

std::unique_ptr<Ranking> make_three_card(const ThreeCardRules& rules) {
  return std::make_unique<ThreeCard>(rules);
}

}  // namespace showhand
