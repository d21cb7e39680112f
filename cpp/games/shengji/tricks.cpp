#include "games/shengji/tricks.hpp"

#include <algorithm>

namespace showhand::shengji {
namespace {

constexpr struct Binomials {
  std::uint64_t of[kMostCounted + 1][kMostCounted + 1]{};
  constexpr Binomials() {
    for (int n = 0; n <= kMostCounted; ++n) {
      of[n][0] = 1;
      for (int k = 1; k <= n; ++k) of[n][k] = of[n - 1][k - 1] + of[n - 1][k];
    }
  }
} kChoose;

constexpr Mask lowest_bit(Mask mask) { return mask & (~mask + 1); }

// Way number `index` to choose `count` of these cards.
Mask choice_at(Mask cards, int count, std::uint64_t index) {
  Mask chosen = 0;
  for (int left = size_of(cards); count; cards &= cards - 1) {
    const std::uint64_t with = kChoose.of[--left][count - 1];
    if (index < with) {
      chosen |= lowest_bit(cards), --count;
    } else {
      index -= with;
    }
  }
  return chosen;
}

// A play is a set of whole pairs, and single cards of other kinds. Only tractors make one set of
// pairs differ from another, so the sets are walked only until they make the tractors: from there
// on binomials count them. Calls group(taken, open, more), for `taken` with any `more` of `open`,
// until that gives true.
template <class Group>
bool each_group(const Duty& duty, Mask taken, Mask open, int more, Group group) {
  if (more > size_of(open)) return false;
  if (makes(duty.order, taken, duty.tractors)) return group(taken, open, more);
  for (; more && makes(duty.order, taken | open, duty.tractors); open &= open - 1) {
    if (each_group(duty, taken | lowest_bit(open), open & (open - 1), more - 1, group)) return true;
  }
  return false;
}

std::uint64_t ways_to_add_singles(const Duty& duty, int pairs) {
  return kChoose.of[size_of(duty.pool.once) - pairs][duty.size - 2 * pairs];
}

int most_pairs(const Duty& duty) { return std::min(duty.size / 2, size_of(duty.pool.twice)); }

}  // namespace

int strength(const Order& order, const Shape& led, TwoDecks play) {
  const int suit = order.suit(lowest_card(play.once));
  if ((suit != led.suit && suit != kTrumps) || play.once & ~order.cards_of(suit)) return -1;
  if (size_of(play.twice) < led.pairs) return -1;
  Tractors others = led.tractors;
  if (led.longest > 1) --others[led.longest];
  const int top = highest(order, play, led.longest, others);
  return top < 0 || suit == led.suit ? top : top + kStepCount;
}

Duty::Duty(const Order& ranking, const Shape& led, TwoDecks hand)
    : order(ranking), pool(hand.among(ranking.cards_of(led.suit))), size(led.size) {
  if (pool.size() < size) {
    forced = pool, pool = hand.among(~forced.once), size -= forced.size();
    return;
  }
  pairs = std::min(led.pairs, size_of(pool.twice));
  // What a shorter answer leaves of a led tractor waits its turn as a tractor of its own.
  Tractors asked = led.tractors;
  for (int length = led.longest; length > 1; --length) {
    for (; asked[length]; --asked[length]) {
      for (int answer = std::min(length, pairs); answer > 1; --answer) {
        ++tractors[answer];
        if (makes(order, pool.twice, tractors)) {
          ++asked[length - answer];
          break;
        }
        --tractors[answer];
      }
    }
  }
}

Breach Duty::breach(TwoDecks play) const {
  const TwoDecks chosen = play.among(pool.once);
  if (chosen.size() != size) return Breach::kSuit;
  if (!makes(order, chosen.twice, tractors)) return Breach::kTractor;
  return size_of(chosen.twice) < pairs ? Breach::kPair : Breach::kNone;
}

std::uint64_t Duty::count() const {
  std::uint64_t total = 0;
  for (int whole = pairs; whole <= most_pairs(*this); ++whole) {
    each_group(*this, 0, pool.twice, whole, [&](Mask, Mask open, int more) {
      total += kChoose.of[size_of(open)][more] * ways_to_add_singles(*this, whole);
      return false;
    });
  }
  return total;
}

TwoDecks Duty::at(std::uint64_t index) const {
  TwoDecks play = forced;
  for (int whole = pairs; whole <= most_pairs(*this); ++whole) {
    const std::uint64_t singles = ways_to_add_singles(*this, whole);
    const auto within = [&](Mask taken, Mask open, int more) {
      const std::uint64_t plays = kChoose.of[size_of(open)][more] * singles;
      if (index >= plays) return index -= plays, false;
      taken |= choice_at(open, more, index / singles);
      play.add({taken | choice_at(pool.once & ~taken, size - 2 * whole, index % singles), taken});
      return true;
    };
    if (each_group(*this, 0, pool.twice, whole, within)) break;
  }
  return play;
}

TwoDecks Duty::preferred(std::span<const Card> wishes) const {
  // Pairs are given up from the back, for as long as the duty can be done without them.
  Mask kept = pool.twice;
  for (auto card = wishes.rbegin(); card != wishes.rend() && size_of(kept) > pairs; ++card) {
    if (makes(order, kept & ~bit_of(*card), tractors)) kept &= ~bit_of(*card);
  }
  TwoDecks play{kept, kept};
  for (const Card card : wishes) {
    if (play.size() < size) play.add({bit_of(card) & pool.once & ~kept, 0});
  }
  play.add(forced);
  return play;
}

std::size_t winner(const Order& order, std::span<const TwoDecks> plays) {
  const Shape led = shape_of(order, plays[0]);
  std::size_t best = 0;
  int top = -1;
  for (std::size_t i = 0; i < plays.size(); ++i) {
    if (const int next = strength(order, led, plays[i]); next > top) best = i, top = next;
  }
  return best;
}

std::optional<Unit> beatable(const Order& order, TwoDecks lead, std::span<const TwoDecks> hands) {
  const std::vector<Unit> units = units_of(order, lead);
  if (units.size() == 1) return std::nullopt;
  const Mask suit = order.cards_of(order.suit(lowest_card(lead.once)));
  for (auto unit = units.rbegin(); unit != units.rend(); ++unit) {
    for (const TwoDecks hand : hands) {
      if (highest(order, hand.among(suit), unit->pairs) > unit->top) return *unit;
    }
  }
  return std::nullopt;
}

}  // namespace showhand::shengji
