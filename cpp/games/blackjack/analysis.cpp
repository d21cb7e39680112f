#include "games/blackjack/analysis.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "base/errors.hpp"

namespace showhand::blackjack {
namespace {

constexpr double kNotAllowed = std::numeric_limits<double>::quiet_NaN();

int size_of(const Counts& shoe) { return std::accumulate(shoe.begin() + 1, shoe.end(), 0); }

}  // namespace

Analysis::Analysis(const Rules& rules, const Counts& shoe, int up, const Chart* chart)
    : rules_(rules),
      shoe_(shoe),
      size_(size_of(shoe)),
      up_(up),
      chart_(chart),
      dealer_(rules, up) {}

// The mean of value(card) over the next card.
template <class Value>
double Analysis::over_next_card(Taken taken, Value value) const {
  if (size_ - taken.size < 2) throw ShowhandError("the shoe is too small: it could run out");
  double sum = 0;
  for (int card = kAce; card <= kTen; ++card) {
    if (const int left = shoe_[card] - taken.of(card); left > 0) sum += left * value(card);
  }
  return sum / (size_ - taken.size);
}

// The share of the deals that values count.
double Analysis::counted(Taken taken) const {
  if (!rules_.peek || (up_ != kAce && up_ != kTen)) return 1;
  const int hole = kAce + kTen - up_;
  return 1 - double(shoe_[hole] - taken.of(hole)) / (size_ - taken.size);
}

double Analysis::stand(Total total, Taken taken) {
  const int value = total.value();
  if (value > 21) return -counted(taken);
  auto found = finals_.find(taken.key);
  if (found == finals_.end()) {
    Counts left = shoe_;
    for (int card = kAce; card <= kTen; ++card) left[card] -= taken.of(card);
    found = finals_.emplace(taken.key, dealer_.finals(left, size_ - taken.size)).first;
  }
  const Finals& finals = found->second;
  double gain = finals.bust - (rules_.peek ? 0 : finals.blackjack);
  for (int t = 0; t < 5; ++t) gain += finals.totals[t] * ((value > 17 + t) - (value < 17 + t));
  return gain;
}

double Analysis::doubled(Total total, Taken taken) {
  return 2 *
         over_next_card(taken, [&](int card) { return stand(total.with(card), taken.with(card)); });
}

const Analysis::Play& Analysis::play(const Hand& hand) {
  if (const auto found = plays_.find(hand.cards.key); found != plays_.end()) return found->second;
  Play result{stand(hand.total, hand.cards), kNotAllowed, false};
  if (hand.total.value() < 21) {
    result.hit = over_next_card(hand.cards, [&](int card) {
      const Hand next = hand.with(card);
      if (next.total.hard > 21) return -counted(next.cards);
      const Play& then = play(next);
      return then.hits ? then.hit : then.stand;
    });
    result.hits = chart_ ? chart_->move(hand.total, up_, 0, false, false) == Move::kHit
                         : result.hit > result.stand;
  }
  return plays_.emplace(hand.cards.key, result).first->second;
}

Values Analysis::unconditional(const Hand& hand, int from_split) {
  const Play& plain = play(hand);
  Values values{plain.stand, plain.hit, kNotAllowed, kNotAllowed, kNotAllowed};
  auto& [stands, hits, doubles, splits, surrenders] = values;
  if (hand.cards.size > 2) return values;
  if (from_split == kAce && !rules_.hit_split_aces) return hits = kNotAllowed, values;
  if (hand.total.value() == 21) {
    if (from_split) return values;
    const Finals& finals = finals_.at(hand.cards.key);
    stands = (1 - finals.blackjack) * rules_.pays_numerator / rules_.pays_denominator;
    return values;
  }
  if (rules_.may_double(hand.total) && (!from_split || rules_.double_after_split)) {
    doubles = doubled(hand.total, hand.cards);
  }
  if (from_split) return values;
  const int half = hand.total.hard / 2;
  if (hand.cards.of(half) == 2 && rules_.max_hands > 1) splits = split(half);
  if (rules_.surrender) surrenders = -counted(hand.cards) / 2;
  return values;
}

Move Analysis::choose(const Hand& hand, const Values& values) const {
  const auto allowed = [&](Move move) { return !std::isnan(values[int(move)]); };
  if (chart_ && allowed(Move::kHit)) {
    const int pair = allowed(Move::kSplit) ? hand.total.hard / 2 : 0;
    return chart_->move(hand.total, up_, pair, allowed(Move::kDouble), allowed(Move::kSurrender));
  }
  int best = 0;
  for (int move = 1; move < int(values.size()); ++move) {
    if (values[move] > values[best]) best = move;
  }
  return Move(best);
}

// A hand that started from one `pair` card, with `gone` more of them out of the shoe. It is played
// as the same cards would be had they not been split.
double Analysis::split_hand(const Hand& hand, int pair, int gone) {
  const Taken taken = hand.cards.with(pair, gone);
  if (hand.total.hard > 21) return -counted(taken);
  if (const auto found = split_hands_.find(hand.cards.key); found != split_hands_.end()) {
    return found->second;
  }
  const Move move = hand.cards.size == 2 ? choose(hand, unconditional(hand, pair))
                    : play(hand).hits    ? Move::kHit
                                         : Move::kStand;
  const auto hit = [&](int card) { return split_hand(hand.with(card), pair, gone); };
  const double value = move == Move::kDouble ? doubled(hand.total, taken)
                       : move == Move::kHit  ? over_next_card(taken, hit)
                                             : stand(hand.total, taken);
  return split_hands_[hand.cards.key] = value;
}

// With a fixed strategy the order of the cards does not matter, so all the second cards may be
// dealt first. Each is a pair card, which splits again, or is not. "Not" is "any, less a pair
// card", and an unseen card changes nothing; so every case is a signed sum over shoes that lack
// only pair cards.
double Analysis::split(int pair) {
  const int most = rules_.most_hands(pair), deepest = 2 * (most - 2);
  // By the number of further pair cards drawn: the chance of drawing them in given places, times
  // the value of a hand whose second card is any card, or any but a pair card.
  std::vector<double> any(deepest + 1), other(deepest + 1);
  double chance = 1;
  for (int drawn = 0; drawn <= deepest && chance > 0; ++drawn) {
    split_hands_.clear();
    const Hand first = Hand{}.with(pair);
    const Taken taken = first.cards.with(pair, 1 + drawn);
    const auto value = [&](int card) { return split_hand(first.with(card), pair, 1 + drawn); };
    any[drawn] = chance * over_next_card(taken, value);
    other[drawn] =
        chance * over_next_card(taken, [&](int card) { return card == pair ? 0 : value(card); });
    chance *= double(shoe_[pair] - taken.of(pair)) / (size_ - taken.size);
  }
  const auto given = [](const std::vector<double>& values, int pairs, int others) {
    double sum = 0, binomial = 1;
    for (int k = 0; k <= others; binomial *= double(k - others) / (k + 1), ++k) {
      sum += binomial * values[pairs + k];
    }
    return sum;
  };
  const auto walk = [&](auto& self, int pairs, int others) -> double {
    const int hands = 2 + pairs;
    if (hands < most && others < hands) {
      return self(self, pairs + 1, others) + self(self, pairs, others + 1);
    }
    return (others ? others * given(other, pairs, others - 1) : 0) +
           (hands > others ? (hands - others) * given(any, pairs, others) : 0);
  };
  return walk(walk, 0, 0);
}

Values Analysis::values(const Counts& cards, int from_split) {
  Hand hand;
  for (int card = kAce; card <= kTen; ++card) {
    for (int copy = 0; copy < cards[card]; ++copy) hand = hand.with(card);
  }
  Values result = unconditional(hand, from_split);
  const double share = counted(hand.cards);
  if (share <= 0) throw ShowhandError("every card left gives the dealer blackjack");
  for (double& value : result) value /= share;
  return result;
}

double Analysis::opening_value() {
  return over_next_card({}, [&](int first) {
    const Hand one = Hand{}.with(first);
    return over_next_card(one.cards, [&](int second) {
      const Hand hand = one.with(second);
      const Values all = unconditional(hand, 0);
      const double lost_to_peek = hand.total.value() == 21 ? 0 : 1 - counted(hand.cards);
      return all[int(choose(hand, all))] - lost_to_peek;
    });
  });
}

double expected_return(const Rules& rules, const Counts& shoe, const Chart* chart,
                       const Workers& workers) {
  std::array<double, kTen> by_up_card{};
  workers.run(kTen, [&](std::size_t index, int) {
    const int up = int(index) + 1;
    Counts rest = shoe;
    if (rest[up]-- > 0)
      by_up_card[index] = shoe[up] * Analysis(rules, rest, up, chart).opening_value();
  });
  return std::accumulate(by_up_card.begin(), by_up_card.end(), 0.0) / size_of(shoe);
}

}  // namespace showhand::blackjack
