#include "envs/shengji_offers.hpp"

namespace showhand::tricks {
namespace {

using shengji::kTrumps, shengji::Order;
using Offers = std::vector<TwoDecks>;

// Cards by rising key(card), and then by number.
struct Sorted {
  std::array<Card, Shengji::kHeld + Shengji::kKitty> cards;
  std::size_t size = 0;

  template <class Key>
  Sorted(TwoDecks hand, Key key) {
    std::array<int, Shengji::kHeld + Shengji::kKitty> keys;
    each_card(hand,
              [&](Mask bit) { keys[size++] = key(lowest_card(bit)) << 8 | lowest_card(bit); });
    std::sort(keys.begin(), keys.begin() + size);
    for (std::size_t i = 0; i < size; ++i) cards[i] = Card(keys[i]);
  }
};

int height(const Order& order, Card card, int per_point) {
  return order.step(card) + per_point * Shengji::points_in({bit_of(card), 0});
}

// Adds `count` more cards in every way, each suit from this one on giving its first few.
void split(std::span<const Sorted> suits, TwoDecks taken, int count, Offers& offers) {
  if (!count) return offers.push_back(taken);
  if (suits.empty()) return;
  for (std::size_t i = 0;; taken.add({bit_of(suits[0].cards[i++]), 0}), --count) {
    split(suits.subspan(1), taken, count, offers);
    if (!count || i == suits[0].size) return;
  }
}

// The pair, and every tractor that goes on up from it.
void add_runs(const Order& order, Mask pairs, Mask run, Card top, Offers& offers) {
  offers.push_back({run, run});
  const Mask linking = order.level_tractors ? pairs : pairs & ~order.level_cards();
  if (!(linking & bit_of(top))) return;
  each_card({linking & order.cards_of(order.suit(top)) & ~run, 0}, [&](Mask next) {
    if (order.step(lowest_card(next)) != order.step(top) + 1) return;
    add_runs(order, pairs, run | next, lowest_card(next), offers);
  });
}

void add_pairs_and_tractors(const Order& order, Mask pairs, Offers& offers) {
  each_card({pairs, 0},
            [&](Mask card) { add_runs(order, pairs, card, lowest_card(card), offers); });
}

void add_throws(const Order& order, TwoDecks hand, Offers& offers) {
  for (int suit = 0; suit <= kTrumps; ++suit) {
    const Sorted down({hand.once & order.cards_of(suit), 0},
                      [&](Card card) { return shengji::kStepCount - order.step(card); });
    Mask from_top = 0;
    for (std::size_t i = 0; i < down.size; ++i) {
      const Mask card = bit_of(down.cards[i]), pairs = hand.twice & (from_top |= card);
      if (i) offers.push_back(hand.among(from_top));
      if (pairs & card && pairs != card) offers.push_back({pairs, pairs});
    }
  }
}

void add_some_follows(const Shengji::Round& round, const shengji::Duty& duty, Offers& offers) {
  const Order& order = round.order;
  const TwoDecks hand = round.hands[round.turn];
  const std::size_t before = offers.size();
  add_pairs_and_tractors(order, hand.twice, offers);
  const auto unfit = [&](TwoDecks play) {
    return play.size() != round.led.size || duty.breach(play) != shengji::Breach::kNone;
  };
  offers.erase(std::remove_if(offers.begin() + before, offers.end(), unfit), offers.end());
  shengji::Shape ruff = round.led;
  if (!(hand.once & order.cards_of(ruff.suit))) ruff.suit = kTrumps;
  for (int first = 0; first <= kTrumps; ++first) {
    if (!(duty.pool.once & order.cards_of(first))) continue;
    const shengji::Duty asked = first == kTrumps ? shengji::Duty(order, ruff, hand) : duty;
    for (const int per_point : {4, -4, 0}) {
      const int sign = per_point ? 1 : -1;  // cheap, rich in points, and high
      const Sorted wishes(hand, [&](Card card) {
        const int suit = order.suit(card), rank = suit == first ? 1 : suit == kTrumps ? 3 : 2;
        return 256 * rank + sign * height(order, card, per_point);
      });
      offers.push_back(asked.preferred({wishes.cards.data(), wishes.size}));
    }
  }
}

}  // namespace

void offer_burials(const Order& order, TwoDecks hand, Offers& offers) {
  const TwoDecks sides = hand.among(~order.cards_of(kTrumps));
  for (const int per_point : {0, 4}) {
    const auto sorted = [&](int suit) {
      const bool spared = suit == kTrumps && sides.size() >= Shengji::kKitty;
      return Sorted(hand.among(spared ? 0 : order.cards_of(suit)),
                    [&](Card card) { return height(order, card, per_point); });
    };
    const Sorted suits[] = {sorted(kTrumps), sorted(0), sorted(1), sorted(2), sorted(3)};
    split(suits, {}, Shengji::kKitty, offers);
  }
}

void offer_plays(const Shengji& rules, const Shengji::Round& round, int most_follows,
                 Offers& offers) {
  const TwoDecks hand = round.hands[round.turn];
  if (!round.laid || round.led.size == 1) {
    const Mask following = round.laid ? hand.once & round.order.cards_of(round.led.suit) : 0;
    each_card({following ? following : hand.once, 0},
              [&](Mask card) { offers.push_back({card, 0}); });
    if (round.laid) return;
    add_pairs_and_tractors(round.order, hand.twice, offers);
    if (rules.throws) add_throws(round.order, hand, offers);
    return;
  }
  const shengji::Duty duty = Shengji::duty(round);
  const std::uint64_t count = duty.count();
  if (count > std::uint64_t(most_follows)) return add_some_follows(round, duty, offers);
  for (std::uint64_t index = 0; index < count; ++index) offers.push_back(duty.at(index));
}

}  // namespace showhand::tricks
