#include "search/shengji.hpp"

#include "search/hidden_hands.hpp"
#include "search/search.hpp"

namespace showhand::tricks {
namespace {

using Round = Shengji::Round;
using shengji::kTrumps;

constexpr int kKitty = 4;  // as a holder
constexpr int kSwaps = 200, kListed = 24, kBurials = 40;
constexpr int kSearched = 8, kFewPlayouts = 600;
constexpr double kUsualPrior = 0.02, kPerMerit = 0.015;

struct Candidates : std::vector<search::Candidate<TwoDecks>> {
  // The first is the policy's own choice.
  void add(TwoDecks cards) {
    const auto same = [&](const auto& one) {
      return one.move.holds(cards) && cards.holds(one.move);
    };
    if (std::ranges::none_of(*this, same)) push_back({cards, empty() ? kUsualPrior : 0});
  }
};

// Whether a card plays like the one below it: neither is paired or counts, and no card parts them.
bool repeats(const Round& round, TwoDecks out, Mask card) {
  const TwoDecks hand = round.hands[round.turn];
  const Mask plain = ~(round.order.level_cards() | kJokers), live = out.once & plain;
  const Mask below = highest_bit(live & (card - 1) & suit_mask(suit_in(card)));
  const Mask alike = hand.once & ~hand.twice & plain & ~(Shengji::kFives | Shengji::kTens);
  return card & alike && below & alike & ~out.twice;
}

void add_leads(const Round& round, bool throws, TwoDecks out, Candidates& found) {
  const TwoDecks hand = round.hands[round.turn];
  each_card({hand.once, 0}, [&](Mask card) {
    if (!repeats(round, out, card)) found.add({card, 0});
    if (hand.twice & card) found.add({card, card});
  });
  for (int suit = 0; suit <= kTrumps; ++suit) {
    const TwoDecks cards = hand.among(round.order.cards_of(suit));
    std::vector<shengji::Unit> units = units_of(round.order, cards);
    TwoDecks pairs, highest;
    for (const shengji::Unit& unit : units) {
      if (unit.pairs > 1) found.add(unit.cards);
    }
    if (!throws) continue;
    // Throws: the highest few units, alone and with the longest ones.
    const std::vector<shengji::Unit> by_length = units;
    std::ranges::stable_sort(units, std::ranges::greater{}, &shengji::Unit::top);
    for (std::size_t count = 0; count < units.size(); ++count) {
      highest.add(units[count].cards);
      if (count < 4 || count + 1 == units.size()) found.add(highest);
      if (!by_length[count].pairs) continue;
      pairs.add(by_length[count].cards);
      found.add(pairs);
      found.add({pairs.once | units[0].cards.once, pairs.twice | units[0].cards.twice});
    }
  }
}

void add_follows(const Round& round, TwoDecks out, FastRandom& random, Candidates& found) {
  const shengji::Duty duty = Shengji::duty(round);
  const TwoDecks hand = round.hands[round.turn];
  if (const std::uint64_t count = duty.count(); count <= kListed || round.led.size == 1) {
    for (std::uint64_t index = 0; index < count; ++index) {
      const TwoDecks cards = duty.at(index);
      if (round.led.size > 1 || !repeats(round, out, cards.once)) found.add(cards);
    }
    return;
  }
  // Too many: low cards with each liking for points, from each suit first, and ruffs of any height.
  shengji::Shape ruff = round.led;
  if (!hand.among(round.order.cards_of(ruff.suit)).once) ruff.suit = kTrumps;
  const auto add = [&](const shengji::Duty& asked, int per_point, int first_suit, int floor) {
    std::vector<Card> wishes;
    each_card(hand, [&](Mask card) { wishes.push_back(lowest_card(card)); });
    std::ranges::stable_sort(wishes, {}, [&](Card card) {
      const int suit = round.order.suit(card), step = round.order.step(card);
      return step + 14 * (suit == kTrumps) - 12 * (suit == first_suit) + 40 * (step < floor) +
             6 * ((hand.twice & bit_of(card)) != 0) + 8 * (step >= 11) +
             per_point * Shengji::points_in({bit_of(card), 0});
    });
    found.add(asked.preferred(wishes));
  };
  for (const int per_point : {3, 0, -3}) {
    for (int suit = -1; suit < kTrumps; ++suit) add(duty, per_point, suit, 0);
  }
  for (int floor = int(random.below(2)); floor < shengji::kStepCount; floor += 2) {
    add({round.order, ruff, hand}, floor ? 0 : -3, -1, floor);
  }
}

// Plays the past tricks again, and notes the suits and the pairs that each seat has failed to give.
void replay(const ShengjiView& view, Round& round, HiddenHands<5>& hidden,
            std::array<Mask, 4>& unpaired) {
  std::array<std::size_t, 4> used{};
  for (const int size : view.trick_sizes) {
    require_possible(!round.laid && 0 < size && size <= round.left);
    do {
      const int seat = round.turn;
      if (used[seat] + size > view.played[seat].size()) break;
      TwoDecks cards;
      for (int i = 0; i < size; ++i) cards.add({bit_of(view.played[seat][used[seat]++]), 0});
      require_possible(cards.size() == size && hidden.out.holds(cards));
      const int led = round.laid ? round.led.suit : view.order.suit(lowest_card(cards.once));
      const Mask suit = view.order.cards_of(led);
      require_possible(round.laid || !(cards.once & ~suit));
      if (cards.once & ~suit) hidden.barred[seat] |= suit;
      if (round.laid && size_of(cards.twice & suit) < round.led.pairs) unpaired[seat] |= suit;
      hidden.out = without(hidden.out, cards), hidden.sizes[seat] -= size;
      Shengji::lay(round, cards);
    } while (round.laid);
  }
}

}  // namespace

TwoDecks shengji_cards(const ShengjiView& view, const ShengjiPolicy::Weights& weights, int budget,
                       FastRandom& random) {
  const Shengji& rules = view.rules;
  const int seat = view.seat;
  const bool burying = view.hand.size() == Shengji::kHeld + Shengji::kKitty;
  Round round;
  round.order = view.order, round.banker = view.banker;
  round.start(Shengji::kHeld, view.banker);
  HiddenHands<5> hidden{Shengji::kDeck};
  std::fill_n(hidden.sizes.begin(), 4, Shengji::kHeld);
  (burying ? hidden.sizes[seat] : hidden.sizes[kKitty]) += Shengji::kKitty;
  std::array<Mask, 4> unpaired{};
  replay(view, round, hidden, unpaired);
  require_possible(round.to_act() == seat && view.hand.size() == hidden.sizes[seat]);
  round.penalties = view.points - rules.points(round);
  for (int other = 0; other < 4; ++other) {
    const TwoDecks showing = view.showing[other].among(~hidden.barred[other]);
    if (showing.size() <= hidden.sizes[other]) hidden.known[other] = showing;
  }
  hidden.known[seat] = round.hands[seat] = view.hand, hidden.known[kKitty] = view.kitty;

  const ShengjiPolicy policy(view.order, rules.throws, weights);
  const Mask trumps = view.order.cards_of(kTrumps), aces = kEverySuit << kAce;
  const auto doubt = [&](int holder, TwoDecks cards) {
    if (holder != kKitty) {
      return cards.twice & unpaired[holder] ? 12 * size_of(cards.twice & unpaired[holder]) : 0;
    }
    return 5 * cards.among(trumps | aces).size() + Shengji::points_in(cards) / 5;
  };
  const auto sample = [&](FastRandom& luck) {
    const auto hands = hidden.deal(luck, kSwaps, doubt);
    Round world = round;
    std::copy_n(hands.begin(), 4, world.hands.begin());
    world.buried = Shengji::points_in(hands[kKitty]);
    return world;
  };
  const auto evaluate = [&](Round world, TwoDecks cards, FastRandom&) {
    if (burying) {
      world.hands[seat] = without(view.hand, cards), world.buried = Shengji::points_in(cards);
    } else {
      rules.play(world, cards);
    }
    search::play_out(rules, world, policy);
    // The points count too, since they tell more than the few steps of the score.
    const int points = rules.points(world);
    const double worth = 0.5 * Shengji::payoff(points) + std::clamp(points, 0, 200) / 60.0;
    return world.attacks(seat) ? worth : -worth;
  };

  Candidates found;
  if (burying) {
    found.add(policy.bury(view.hand));
    for (int i = 0; i < kBurials; ++i) {
      std::array<int, 5> leanings{};
      for (int suit = 0; suit < kTrumps; ++suit) leanings[suit] = int(random.below(160));
      found.add(policy.bury(view.hand, leanings, int(random.below(16)) - 8));
    }
  } else {
    const Round world = sample(random);
    found.add(policy(world));
    TwoDecks live = hidden.out;
    for (int i = 0; i < round.laid; ++i) live.add(round.trick[(round.leader + i) & 3]);
    round.laid ? add_follows(round, live, random, found)
               : add_leads(round, rules.throws, live, found);
    // The policy cannot judge a throw that may fail, so no merit counts as more than its choice's.
    const float usual = policy.merit(world, found[0].move);
    for (auto& one : found) one.prior += kPerMerit * std::min(policy.merit(world, one.move), usual);
    std::ranges::stable_sort(found, std::ranges::greater{}, &search::Candidate<TwoDecks>::prior);
    if (round.laid && found.size() > kSearched) found.resize(kSearched);
  }
  // The more worlds there are, the less the policy's opinion is needed.
  for (auto& one : found) one.prior *= 2.0 * kFewPlayouts / (budget + kFewPlayouts);
  const int playouts = budget * std::min(int(found.size()), 16) / 16;
  return search::best_move<TwoDecks>(std::move(found), playouts, random, sample, evaluate);
}

}  // namespace showhand::tricks
