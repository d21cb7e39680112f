#include "search/shengji_policy.hpp"

#include "search/hidden_hands.hpp"
#include "search/search.hpp"

namespace showhand::tricks {
namespace {

using shengji::kStepCount, shengji::kTrumps;

constexpr int kAceStep = 11, kRivals = 6, kShapes = 4, kMostOut = 48;

// The places of the weights. Those with a size have that many, for side suits and then for trumps.
enum Weight {
  // What a card is worth if it is kept
  kByRivals,  // the higher cards that are out
  kByStep = kByRivals + 2 * kRivals,
  kPaired = kByStep + 2,
  kTopPair = kPaired + 2,
  kKeptPoints = kTopPair + 2,
  kEarly = kKeptPoints + 2,
  kShort = kEarly + 2,
  kLastTrump = kShort + 2,
  kRuffable,
  // Following
  kToCome,  // by the seat's place in the trick
  kTaking = kToCome + 3,
  kTakingWithTops = kTaking + 3,
  kRisk,
  kRescue,
  kHelp,
  kHelpedPoints,
  // Leading
  kShape,  // single, pair, tractor or throw
  kHolding = kShape + 2 * kShapes,
  kHeldPoints = kHolding + 2 * kShapes,
  kLostPoints = kHeldPoints + 2,
  kHelped = kLostPoints + 2,
  kLength = kHelped + 2,
  kSpent = kLength + 2,
  kBanking = kSpent + 2,
  kDrawnPoints = kBanking + 2,
  kPartnerRuffs = kDrawnPoints + 2,
  kRuffedPoints,
  kTheyRuff,
  kSize,
  // Burying
  kBuryTrump,
  kBuryAce,
  kBuryKing,
  kBuryPair,
  kBuryPoints,
  kBuryLength,
  kBuryStep,
  kBuryWithAce,
  kCount
};
static_assert(kCount == ShengjiPolicy::kWeights);

// The chance that a seat has none of so many cards, or pairs, that 1 to 3 seats share.
constexpr struct Misses {
  float of[2][4][kMostOut + 1]{};
  constexpr Misses() {
    for (int pairs = 0; pairs < 2; ++pairs) {
      for (int seats = 0; seats <= 3; ++seats) {
        const float each = seats ? 1 - 1.0f / float(pairs ? seats * seats : seats) : 0;
        float chance = 1;
        for (float& miss : of[pairs][seats]) miss = chance, chance *= each;
      }
    }
  }
} kMisses;

int bit(Mask card) { return std::countr_zero(card); }
int count(TwoDecks cards) { return total_size(suit_sizes(cards.once) + suit_sizes(cards.twice)); }

// Keeps the play of most merit.
struct Best {
  TwoDecks cards;
  float merit = 0;

  void offer(TwoDecks play, float its) {
    if (!cards.once || its > merit) cards = play, merit = its;
  }
};

}  // namespace

// What the seat to act knows.
class ShengjiPolicy::Turn {
 public:
  Turn(const ShengjiPolicy& policy, const Round& round)
      : policy_(policy), w_(policy.weights_), round_(round), hand_(round.hands[round.turn]) {
    for (int step = 1; step < 4; ++step) out_.add(round.hands[seat(step)]);
    for (int suit = 0; suit <= kTrumps; ++suit) {
      outs_[suit] = count(out_.among(policy.suits_[suit]));
      lengths_[suit] = count(hand_.among(policy.suits_[suit]));
      for (int step = 1; step < 4; ++step) sharers_[suit] += !lacks(step, suit);
    }
  }

  float lead_merit(TwoDecks cards) const {
    const int at = bit(cards.once), suit = policy_.suit_of_[at], trumps = suit == kTrumps;
    const bool one_unit = !(cards.once & (cards.once - 1));
    const int shape = one_unit ? cards.twice != 0 : cards.once == cards.twice ? 2 : 3;
    const int size = one_unit ? 1 + shape : count(cards);
    const Asked asked{suit, size, one_unit ? shape : size_of(cards.twice)};
    const Rivals rivals = rivals_of(asked, policy_.step_of_[at]);
    const float holds = (1 - tops(1, asked, rivals)) * (1 - tops(3, asked, rivals));
    const float fives =
        float(one_unit ? size * policy_.points_of_[at] : Shengji::points_in(cards)) / 5;
    const float ruffs = trumps ? 0 : ruffing(2, asked) * (1 - ruffing(3, asked));
    const float ruffed = trumps ? 0 : std::max(ruffing(1, asked), ruffing(3, asked));
    const float drawn = float(Shengji::points_in(out_.among(policy_.suits_[suit]))) / 40;
    return w_[kShape + kShapes * trumps + shape] +
           holds * (4 + w_[kHolding + kShapes * trumps + shape] + fives * w_[kHeldPoints + trumps] +
                    drawn * w_[kDrawnPoints + trumps] + float(size) / 2 * w_[kSize]) +
           (1 - holds) *
               (fives * w_[kLostPoints + trumps] + tops(2, asked, rivals) * w_[kHelped + trumps]) +
           float(3 * lengths_[suit] - outs_[suit]) / 10 * w_[kLength + trumps] +
           (round_.attacks(round_.turn) ? 0 : w_[kBanking + trumps]) +
           ruffs * (w_[kPartnerRuffs] + fives * w_[kRuffedPoints]) + ruffed * w_[kTheyRuff] -
           kept(cards) / float(size) * (0.5f + w_[kSpent + trumps] / 8);
  }

  TwoDecks lead() const {
    Best best;
    for (int suit = 0; suit <= kTrumps; ++suit) {
      const TwoDecks cards = hand_.among(policy_.suits_[suit]);
      TwoDecks unbeaten;
      Mask plain = 0;  // of the low singles without points, one is enough
      each_card({cards.once, 0}, [&](Mask card) {
        const int step = policy_.step_of_[bit(card)];
        const TwoDecks unit = cards.among(card);
        const bool top = !((unit.twice ? out_.twice : out_.once) & policy_.above_[suit][step]);
        if (top) unbeaten.add(unit);
        if (!top && !unit.twice && step < kAceStep && !policy_.points_of_[bit(card)]) {
          if (plain) return;
          plain = card;
        }
        best.offer(unit, lead_merit(unit));
      });
      if (const TwoDecks pairs{cards.twice, cards.twice};
          pairs.once & (pairs.once - 1) && shape_of(policy_.order_, pairs).longest > 1) {
        const TwoDecks tractor = units_of(policy_.order_, pairs)[0].cards;
        best.offer(tractor, lead_merit(tractor));
      }
      if (policy_.throws_ && unbeaten.once & (unbeaten.once - 1)) {
        best.offer(unbeaten, lead_merit(unbeaten));
      }
    }
    return best.cards;
  }

  // The play's likely points, less the worth of the cards that it spends.
  float follow_merit(TwoDecks cards) const {
    const int laid = round_.laid, height = Shengji::height(round_, cards);
    const bool takes = height > round_.best;
    const float chance = takes ? chance_of(height, true) : as_it_is_;
    const int points =
        round_.led.size == 1 ? policy_.points_of_[bit(cards.once)] : Shengji::points_in(cards);
    const bool last = round_.left == round_.led.size;
    const float stake = float(round_.stake + points + 20 * last) + w_[kToCome + laid - 1];
    const float leading = w_[kTaking + laid - 1] + tops_held_ * w_[kTakingWithTops];
    return chance * (stake + (takes ? leading : 0)) - kept(cards) +
           (laid == 1 && !takes ? float(points) / 5 * w_[kHelpedPoints] : 0);
  }

  void ready_to_follow() {
    as_it_is_ = chance_of(round_.best, round_.winner == seat(2));
    for (int suit = 0; suit < kTrumps; ++suit) {
      const Mask cards = policy_.suits_[suit];
      tops_held_ += (hand_.once & cards) > (out_.once & cards) && sharers_[suit] == 3;
      tops_held_ += (hand_.twice & cards) > (out_.twice & cards);
    }
  }

  TwoDecks follow() const {
    const shengji::Shape& led = round_.led;
    const Mask following = hand_.once & policy_.suits_[led.suit];
    Best best;
    const auto offer = [&](TwoDecks cards) { best.offer(cards, follow_merit(cards)); };
    if (led.size == 1) {
      each_card({following ? following : hand_.once, 0}, [&](Mask card) { offer({card, 0}); });
      return best.cards;
    }
    const shengji::Duty duty = Shengji::duty(round_);
    if (led.size == 2 && duty.pairs) {
      each_card({duty.pool.twice, 0}, [&](Mask card) { offer({card, card}); });
      return best.cards;
    }
    offer(preferred(duty, as_it_is_));
    if (const TwoDecks trumps = hand_.among(policy_.suits_[kTrumps]); following || !trumps.once) {
      return best.cards;
    } else if (led.size == 2 && led.pairs) {
      each_card({trumps.twice, 0}, [&](Mask card) { offer({card, card}); });
    } else {
      shengji::Shape ruff = led;
      ruff.suit = kTrumps;
      offer(preferred({policy_.order_, ruff, hand_}, 1));
    }
    return best.cards;
  }

 private:
  struct Asked {
    int suit, size, pairs;
  };
  // The higher cards, or pairs, that are out; `ruffed` if they are trumps on a side suit.
  struct Rivals {
    int count;
    bool ruffed;
  };

  int seat(int step) const { return (round_.turn + step) & 3; }
  bool lacks(int step, int suit) const { return round_.lacks[seat(step)] >> suit & 1; }

  Rivals rivals_of(Asked asked, int height) const {
    const bool ruffed = height >= kStepCount;
    if (!ruffed && asked.size > 1 + (asked.pairs > 0)) return {0, false};  // it stood as a throw
    const TwoDecks higher =
        out_.among(policy_.above_[ruffed ? kTrumps : asked.suit][height % kStepCount]);
    return {asked.pairs ? size_of(higher.twice) : count(higher), ruffed};
  }

  // The chance that the seat so many steps on has none of the suit, and trumps that fit.
  float ruffing(int step, Asked asked) const {
    if (asked.suit == kTrumps || lacks(step, kTrumps) || outs_[kTrumps] < asked.size) return 0;
    const float fits = asked.pairs > 1 ? 0.15f : asked.pairs ? 0.6f : 1;
    return fits *
           (lacks(step, asked.suit) ? 1 : kMisses.of[0][sharers_[asked.suit]][outs_[asked.suit]]);
  }

  // The chance that it can top the play.
  float tops(int step, Asked asked, Rivals rivals) const {
    const int suit = rivals.ruffed ? kTrumps : asked.suit;
    const float higher =
        lacks(step, suit) ? 0 : 1 - kMisses.of[asked.pairs > 0][sharers_[suit]][rivals.count];
    return rivals.ruffed ? higher * ruffing(step, asked)
                         : std::min(higher + ruffing(step, asked), 1.0f);
  }

  // That the trick ends as this side's, if a play of that height has it now.
  float chance_of(int height, bool ours) const {
    if (round_.laid == 3 || (round_.laid == 2 && !ours)) return ours;
    const Asked asked{round_.led.suit, round_.led.size, round_.led.pairs};
    const Rivals rivals = rivals_of(asked, height);
    const float lost = tops(1, asked, rivals) * (0.9f + w_[kRisk] / 10);
    if (round_.laid == 2) return 1 - lost;
    const float help = tops(2, asked, rivals);
    if (ours) return 1 - lost + lost * help * (0.4f + w_[kRescue] / 10);
    return help * (1 - lost * (0.5f + w_[kHelp] / 10));
  }

  float kept(Mask card) const {
    const int suit = policy_.suit_of_[bit(card)], step = policy_.step_of_[bit(card)];
    const int trumps = suit == kTrumps;
    const TwoDecks higher = out_.among(policy_.above_[suit][step]);
    const int rivals = count(higher), grade = rivals < 3   ? rivals
                                              : rivals < 5 ? 3
                                                           : 4 + (rivals > 8);
    float worth = w_[kByRivals + kRivals * trumps + grade] +
                  float(step) / 8 * w_[kByStep + trumps] +
                  float(policy_.points_of_[bit(card)]) / 5 * (2.5f + w_[kKeptPoints + trumps] / 2) +
                  float(round_.left) / 16 * w_[kEarly + trumps] * (trumps || !rivals) +
                  w_[kShort + trumps] * 2 / float(lengths_[suit]);
    if (hand_.twice & card)
      worth += w_[kPaired + trumps] + (higher.twice ? 0 : w_[kTopPair + trumps]);
    if (trumps && !rivals && round_.left < 8) worth += w_[kLastTrump];
    if (!trumps && !rivals && (lacks(1, suit) || lacks(3, suit))) worth += w_[kRuffable];
    return worth;
  }

  float kept(TwoDecks cards) const {
    float total = 0;
    each_card({cards.once, 0},
              [&](Mask card) { total += kept(card) * (cards.twice & card ? 2 : 1); });
    return total;
  }

  // The cards that are least missed, when the side has that chance of their points.
  TwoDecks preferred(const shengji::Duty& duty, float chance) const {
    std::array<std::pair<float, Card>, Shengji::kHeld> costs;
    std::array<Card, Shengji::kHeld> wishes;
    std::size_t size = 0;
    each_card(duty.pool, [&](Mask card) {
      costs[size++] = {kept(card) - chance * policy_.points_of_[bit(card)], lowest_card(card)};
    });
    std::sort(costs.begin(), costs.begin() + size);
    for (std::size_t i = 0; i < size; ++i) wishes[i] = costs[i].second;
    return duty.preferred({wishes.data(), size});
  }

  const ShengjiPolicy& policy_;
  const Weights& w_;
  const Round& round_;
  const TwoDecks hand_;
  TwoDecks out_;
  std::array<int, 5> outs_, lengths_, sharers_{};  // by suit
  float as_it_is_ = 0, tops_held_ = 0;
};

ShengjiPolicy::ShengjiPolicy(const shengji::Order& order, bool throws, const Weights& weights)
    : order_(order), throws_(throws), weights_(weights) {
  for (int suit = 0; suit <= kTrumps; ++suit) suits_[suit] = order.cards_of(suit);
  for (Card card = 0; card < kCardIds; ++card) {
    const int at = bit(bit_of(card));
    suit_of_[at] = std::uint8_t(order.suit(card)), step_of_[at] = std::uint8_t(order.step(card));
    points_of_[at] = std::uint8_t(Shengji::points_in({bit_of(card), 0}));
    for (int step = 0; step < step_of_[at]; ++step) above_[suit_of_[at]][step] |= bit_of(card);
  }
}

TwoDecks ShengjiPolicy::operator()(const Round& round) const {
  Turn turn(*this, round);
  if (!round.laid) return turn.lead();
  turn.ready_to_follow();
  return turn.follow();
}

float ShengjiPolicy::merit(const Round& round, TwoDecks cards) const {
  Turn turn(*this, round);
  if (!round.laid) return turn.lead_merit(cards);
  turn.ready_to_follow();
  return turn.follow_merit(cards);
}

TwoDecks ShengjiPolicy::bury(TwoDecks hand, const std::array<int, 5>& leanings,
                             int per_point) const {
  const auto& w = weights_;
  return cheapest(hand, Shengji::kKitty, [&](Mask card) {
    const int suit = suit_of_[bit(card)], step = step_of_[bit(card)],
              points = points_of_[bit(card)];
    const TwoDecks held = hand.among(suits_[suit]);
    const float cost =
        (suit == kTrumps ? 20 + w[kBuryTrump] : 0) + (step >= kAceStep ? 10 + w[kBuryAce] : 0) +
        (step == kAceStep - 1 ? w[kBuryKing] : 0) + (hand.twice & card ? 3 + w[kBuryPair] : 0) +
        float(points) / 5 * w[kBuryPoints] + float(count(held)) / 3 * (2 + w[kBuryLength]) +
        float(step) / 6 * (1 + w[kBuryStep]) +
        (held.once & above_[suit][kAceStep - 1] ? w[kBuryWithAce] : 0);
    return int(20 * cost) + leanings[suit] + per_point * points;
  });
}

double shengji_duel(const ShengjiPolicy::Weights& first, const ShengjiPolicy::Weights& second,
                    int deals, FastRandom& random) {
  const Shengji rules;
  Shengji::Round dealt;
  dealt.order = {int(random.below(kRankCount)), random.below(10) ? 0 : kTrumps};
  const ShengjiPolicy sides[] = {{dealt.order, true, first}, {dealt.order, true, second}};
  HiddenHands<5> hidden{Shengji::kDeck};
  hidden.sizes = {Shengji::kHeld, Shengji::kHeld, Shengji::kHeld, Shengji::kHeld, Shengji::kKitty};
  double ahead = 0;
  for (int deal = 0; deal < deals; ++deal) {
    const auto hands = hidden.deal(random, 0, [](int, TwoDecks) { return 0; });
    std::copy_n(hands.begin(), 4, dealt.hands.begin());
    // A banker has mostly declared, so of two seats it is the one with more trumps.
    const Mask trumps = dealt.order.cards_of(kTrumps);
    dealt.banker = count(hands[1].among(trumps)) > count(hands[0].among(trumps));
    dealt.hands[dealt.banker].add(hands[4]);
    dealt.start(Shengji::kHeld, dealt.banker);
    for (const int banking : {0, 1}) {
      Shengji::Round round = dealt;
      TwoDecks& hand = round.hands[round.banker];
      const TwoDecks kitty = sides[banking].bury(hand);
      hand = without(hand, kitty), round.buried = Shengji::points_in(kitty);
      search::play_out(rules, round, [&](const Shengji::Round& now) {
        return sides[banking ^ now.attacks(now.turn)](now);
      });
      ahead += (banking ? 1 : -1) * std::min(rules.points(round), 200);
    }
  }
  return ahead / (2.0 * deals);
}

}  // namespace showhand::tricks
