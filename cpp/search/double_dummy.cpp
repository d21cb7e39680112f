#include "search/double_dummy.hpp"

#include <algorithm>

namespace showhand::tricks {
namespace {

constexpr int kBucketBits = 14;
constexpr int kEarlyLeads = 3;

constexpr struct Counts {
  std::uint8_t of[kAllRanks + 1]{};
  constexpr Counts() {
    for (Ranks ranks = 1; ranks <= kAllRanks; ++ranks) of[ranks] = of[drop_lowest(ranks)] + 1;
  }
} kCounts;

int length(Mask cards, int suit) { return kCounts.of[suit_ranks(cards, suit)]; }
int partner(int seat) { return seat ^ 2; }
int next(int seat) { return (seat + 1) & 3; }

// The highest `count` of these ranks.
Ranks top(Ranks ranks, int count) {
  for (int extra = kCounts.of[ranks] - count; extra > 0; --extra) ranks = drop_lowest(ranks);
  return ranks;
}

// Those of `own` that are above all of `others`.
Ranks above(Ranks own, Ranks others) { return own & ~0u << std::bit_width(others); }

// The lowest of each run of `own` that none of `others` parts. The rest of a run play alike.
Ranks distinct(Ranks own, Ranks others) { return own & ~((~others + own) ^ ~others ^ own); }

}  // namespace

// The cards worth trying, the likeliest first.
struct DoubleDummy::Tries {
  Mask cards[Bridge::kTricks];
  int merits[Bridge::kTricks], size = 0;

  void add(Ranks rank, int suit, int merit) {
    int at = size++;
    for (; at && merits[at - 1] < merit; --at) {
      cards[at] = cards[at - 1], merits[at] = merits[at - 1];
    }
    cards[at] = Mask{rank} << 16 * suit, merits[at] = merit;
  }
};

DoubleDummy::DoubleDummy(Bridge rules, int first, int exact)
    : trump_(rules.trump),
      first_(first),
      exact_(exact),
      trumps_(suit_mask(trump_)),
      known_(1 << kBucketBits) {}

int DoubleDummy::tricks(const Bridge::Round& round, int seat) {
  Node node{0, {}, 0, round.left, round.turn, round.laid, 0, round.winner};
  std::array<Mask, 4> dealt = hands_ = round.hands;
  for (int i = 0; i < round.laid; ++i) {
    const int hand = (round.leader + i) & 3;
    dealt[hand] |= round.trick[hand], node.trick |= round.trick[hand];
    node.led = Bridge::led(round), node.best = round.trick[round.winner];
  }
  for (int suit = 0; suit < kSuitCount; ++suit) {
    std::uint64_t holders = 0;
    for (Mask card = Mask{1} << 16 * suit; card & suit_mask(suit); card <<= 1) {
      for (int hand = 0; hand < 4; ++hand) {
        if (!(dealt[hand] & card)) continue;
        holders = holders << 2 | unsigned(hand), node.all |= card;
        node.lengths += std::uint64_t{1} << (16 * hand + 4 * suit);
      }
    }
    node.holders[suit >> 1] |= holders << 32 * (suit & 1);
  }

  // The answer is seldom far from the last one, and questions near it are the ones to share.
  const bool on_turn = (seat & 1) == (round.turn & 1);
  const int taken = Bridge::taken(round, seat);
  int least = 0, most = round.left, need = guess_ - taken;
  while (least < most) {
    need = std::clamp(need, least + 1, most);
    const int asked = on_turn ? need : round.left - need + 1;
    Mask ranks = 0;
    if ((round.laid ? from_turn(node, asked, ranks) : from_lead(node, asked, ranks)) == on_turn) {
      least = need;
    } else {
      most = need - 1;
    }
  }
  return guess_ = taken + least;
}

// Each of these says whether the side to play takes `need` tricks, and adds the deciding cards to
// `ranks`, which starts empty.

bool DoubleDummy::from_lead(const Node& node, int need, Mask& ranks) {
  if (need <= 0 || need > node.left) return need <= 0;
  if (can_cash(node, need, ranks) || has_trump_tricks(node, node.seat, need, ranks)) return true;
  if (has_trump_tricks(node, next(node.seat), node.left - need + 1, ranks)) return false;
  if (node.left == 1) return from_turn(node, need, ranks);
  std::vector<Known>& found = bucket(node);
  for (auto known = found.rbegin(); known != found.rend(); ++known) {
    if ((node.holders[0] & known->mask[0]) != known->holders[0] ||
        (node.holders[1] & known->mask[1]) != known->holders[1] || known->lengths != node.lengths ||
        (known->least < need && need <= known->most)) {
      continue;
    }
    for (int suit = 0; suit < kSuitCount; ++suit) {
      if (!known->deciding[suit]) continue;
      ranks |= Mask{top(suit_ranks(node.all, suit), known->deciding[suit])} << 16 * suit;
    }
    const bool made = known->least >= need;
    std::iter_swap(known, found.rbegin() + (known - found.rbegin()) / 2);  // it may serve again
    return made;
  }
  const bool made = from_turn(node, need, ranks);
  remember(node, need, made, ranks);
  return made;
}

bool DoubleDummy::from_turn(const Node& node, int need, Mask& ranks) {
  Tries tries;
  node.laid ? list_follows(node, tries) : list_leads(node, tries);
  const bool all = node.left <= exact_ || node.left >= first_;
  int width = all ? tries.size : node.laid ? 1 : kEarlyLeads;
  Mask no_better = 0;
  for (int i = 0; i < tries.size && width; ++i) {
    const Mask card = tries.cards[i];
    if (card & no_better) continue;
    Mask deciding = 0;
    if (after(node, card, need, deciding)) {
      if (!node.laid) best_leads_[node.left][node.seat] = card;
      return ranks = deciding, true;
    }
    // If its rank did not matter, the other small cards of its suit fail in the same way.
    const Mask suit = suit_mask(suit_in(card)), small = (lowest_bit(deciding & suit) - 1) & suit;
    if (card & small) no_better |= small;
    ranks |= deciding, --width;
  }
  return false;
}

bool DoubleDummy::after(const Node& node, Mask card, int need, Mask& ranks) {
  ++positions_;
  Node then = node;
  const int suit = suit_in(card);
  if (!then.laid++) then.led = suit;
  if (!node.laid || (node.best & suit_mask(suit) ? card > node.best : suit == trump_)) {
    then.best = card, then.winner = node.seat;
  }
  then.trick |= card, hands_[node.seat] ^= card;
  bool made;
  if (then.laid < 4) {
    then.seat = next(node.seat);
    made = !from_turn(then, node.left - need + 1, ranks);
  } else {
    Node lead{node.lengths, node.holders, node.all, node.left - 1, then.winner};
    for (Mask rest = then.trick; rest; rest &= rest - 1) {
      const int of = suit_in(rest), half = 32 * (of & 1);
      const int place = 2 * kCounts.of[suit_ranks(lead.all, of) >> (rank_in(rest) + 1)];
      std::uint64_t& holders = lead.holders[of >> 1];
      const std::uint64_t lower = std::uint64_t{0x3FFF'FFFFu >> place << place} << half;
      lead.lengths -= std::uint64_t{1} << (16 * (holders >> (half + place) & 3) + 4 * of);
      holders = (holders & ~lower) | (holders >> 2 & lower);
      lead.all ^= lowest_bit(rest);
    }
    made = (then.winner ^ node.seat) & 1 ? !from_lead(lead, node.left - need, ranks)
                                         : from_lead(lead, need - 1, ranks);
    if (then.trick & suit_mask(suit_in(then.best)) & ~then.best) ranks |= then.best;
  }
  hands_[node.seat] ^= card;
  return made;
}

std::vector<DoubleDummy::Known>& DoubleDummy::bucket(const Node& node) {
  return known_[(node.lengths * 0x9E37'79B9'7F4A'7C15 >> (64 - kBucketBits)) ^ unsigned(node.seat)];
}

void DoubleDummy::remember(const Node& node, int need, bool made, Mask& ranks) {
  Known fresh{node.lengths,
              {},
              {},
              {},
              std::int8_t(made ? need : 0),
              std::int8_t(made ? node.left : need - 1)};
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const Ranks deciding = suit_ranks(ranks, suit), all = suit_ranks(node.all, suit);
    if (!deciding) continue;
    // One card of a run was tried for them all, so the whole run decided.
    const std::uint64_t holders = node.holders[suit >> 1] >> 32 * (suit & 1);
    int count = kCounts.of[all >> std::countr_zero(deciding)];
    while (count < kCounts.of[all] && !((holders ^ holders << 2) >> 2 * count & 3)) ++count;
    ranks |= Mask{top(all, count)} << 16 * suit;
    fresh.deciding[suit] = std::uint8_t(count);
    fresh.mask[suit >> 1] |= ((std::uint64_t{1} << 2 * count) - 1) << 32 * (suit & 1);
  }
  fresh.holders = {node.holders[0] & fresh.mask[0], node.holders[1] & fresh.mask[1]};
  bucket(node).push_back(fresh);
}

// The tricks that a seat on lead takes from the top of its own hand, counted as far as `need`.
int DoubleDummy::cashed(const Node& node, int seat, int need, Mask& ranks) const {
  const Mask hand = hands_[seat];
  int total = 0, drawn = 0, side_tricks = Bridge::kTricks;
  const auto ruffs = [&](int other) { return trumps_ && length(hands_[other], trump_) > drawn; };
  for (int turn = 0; turn < kSuitCount && total < need; ++turn) {
    const int suit = (trump_ + turn) & 3;  // trumps first
    const Ranks own = suit_ranks(hand, suit), others = suit_ranks(node.all ^ hand, suit);
    const int tops = kCounts.of[above(own, others)];
    if (own > others) {
      int longest = 0;
      for (int other = next(seat); other != seat; other = next(other)) {
        longest = std::max(longest, length(hands_[other], suit));
      }
      int count = std::min(tops >= longest ? kCounts.of[own] : tops, need - total);
      if (suit == trump_) {
        drawn = count;
      } else {
        for (const int other : {next(seat), next(partner(seat))}) {
          if (ruffs(other)) count = std::min(count, length(hands_[other], suit));
        }
        // A partner with only trumps left would ruff, and have the lead.
        if (ruffs(partner(seat))) side_tricks = node.left - length(hands_[partner(seat)], trump_);
        count = std::min(count, side_tricks - (total - drawn));
      }
      total += count, ranks |= Mask{top(own, std::min(count, longest))} << 16 * suit;
    }
  }
  return total;
}

bool DoubleDummy::can_cash(const Node& node, int need, Mask& ranks) const {
  const int seat = node.seat;
  Mask used = 0;
  if (cashed(node, seat, need, used) >= need) return ranks = used, true;
  const Mask across = hands_[partner(seat)];
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const Mask cards = suit_mask(suit);
    if (!(hands_[seat] & cards) || (across & cards) < (node.all & ~across & cards)) continue;
    const auto ruffs = [&](int other) {
      return !(hands_[other] & cards) && hands_[other] & trumps_;
    };
    if (ruffs(next(seat)) || ruffs(next(partner(seat)))) continue;
    used = highest_bit(across & cards);
    return cashed(node, partner(seat), need, used) >= need && (ranks = used, true);
  }
  return false;
}

// Top trumps in one hand take tricks whoever leads, and so do more trumps than the opponents have.
bool DoubleDummy::has_trump_tricks(const Node& node, int side, int need, Mask& ranks) const {
  if (!(node.all & trumps_)) return false;
  const Ranks theirs = suit_ranks(hands_[next(side)] | hands_[next(partner(side))], trump_);
  for (const int seat : {side, partner(side)}) {
    const Ranks own = suit_ranks(hands_[seat], trump_);
    if (kCounts.of[own] - kCounts.of[theirs] >= need) return true;
    if (kCounts.of[above(own, theirs)] < need) continue;
    return ranks = Mask{top(own, need)} << 16 * trump_, true;
  }
  return false;
}

// What these cards could win a trick with, as bits that compare as the best of them do.
Ranks DoubleDummy::power(Mask cards, int led) const {
  const Ranks following = suit_ranks(cards, led);
  return following || !trumps_ ? following : suit_ranks(cards, trump_) << 16;
}

void DoubleDummy::list_leads(const Node& node, Tries& tries) const {
  const int seat = node.seat;
  const Mask hand = hands_[seat], across = hands_[partner(seat)];
  const Mask before = hands_[next(seat)], behind = hands_[next(partner(seat))];
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const Ranks own = suit_ranks(hand, suit), all = suit_ranks(node.all, suit);
    if (!own) continue;
    const Ranks second = power(before, suit), third = power(across, suit),
                fourth = power(behind, suit), threat = second | fourth;
    const Ranks ours = own | suit_ranks(across, suit);
    const Ranks ace = std::bit_floor(all), king = std::bit_floor(all ^ ace),
                queen = std::bit_floor(all ^ ace ^ king);
    // Leading up to partner's honours is good, and away from one's own into the fourth hand's bad.
    int merit = -2 * (length(before, suit) + length(behind, suit));
    if (threat > kAllRanks && third < threat) merit -= 30;
    if (third > kAllRanks && third > threat) merit += 25;
    if (third <= kAllRanks && third > fourth && third & (ace | king | queen)) merit += 12;
    if (second & (ace | king) && third & (ace | king) && third > fourth) merit += 8;
    if (own & (ace | king) && fourth & (ace | king) && kCounts.of[fourth & kAllRanks] > 1)
      merit -= 14;
    if (kCounts.of[ours & (ace | king | queen)] > 1) merit += 8;
    if (suit == trump_ && threat && kCounts.of[ours] > kCounts.of[threat]) merit += 6;
    if (suit == trump_ && !threat) merit -= 15;
    const Ranks choices = distinct(own, all ^ own);
    for (Ranks rest = choices; rest; rest = drop_lowest(rest)) {
      const Ranks rank = rest & (0 - rest);
      const bool lowest = rest == choices, highest = rest == rank;
      int bonus = lowest ? 0 : highest ? -6 : -14;
      if (rank > threat) {
        bonus =
            third > rank && kCounts.of[third & kAllRanks] <= kCounts.of[own] && !lowest ? -4 : 14;
      } else if (third > threat) {
        bonus += 8 * lowest;
      } else if (highest && !lowest && rank > threat - std::bit_floor(threat)) {
        bonus = 2;  // it drives out their one higher card
      }
      if (Mask{rank} << 16 * suit == best_leads_[node.left][seat] && node.left <= exact_)
        bonus += 18;
      tries.add(rank, suit, merit + bonus);
    }
  }
}

void DoubleDummy::list_follows(const Node& node, Tries& tries) const {
  const int seat = node.seat, led = node.led;
  const Mask hand = hands_[seat];
  const Ranks best = power(node.best, led);
  const Ranks threat = node.laid < 3 ? power(hands_[next(seat)], led) : 0;
  const bool winning = node.winner == partner(seat);
  const Ranks help = node.laid == 1 ? power(hands_[partner(seat)], led) : 0;
  const bool safe = winning ? best > threat : help > (best | threat);
  const bool follows = hand & suit_mask(led);
  for (int suit = follows ? led : 0; suit < (follows ? led + 1 : kSuitCount); ++suit) {
    const Ranks own = suit_ranks(hand, suit), all = suit_ranks(node.all, suit);
    const Ranks choices = distinct(own, all ^ own);
    for (Ranks rest = choices; rest; rest = drop_lowest(rest)) {
      const Ranks rank = rest & (0 - rest);
      const Ranks height = follows ? rank : suit == trump_ ? rank << 16 : 0;
      int merit = -std::countr_zero(rank);
      if (!safe && height > (best | threat)) {
        merit += 100;
      } else if (!safe && height > best && follows && threat <= kAllRanks) {
        // It forces a higher card from the next hand.
        const Ranks beaten = threat & (rank - 1) & (0 - best);
        if (beaten ? best > help : !winning && node.laid == 2)
          merit += 30 + 15 * kCounts.of[beaten];
      } else if (!follows) {
        const Mask theirs = hands_[next(seat)] | hands_[next(partner(seat))];
        const int guarded =
            std::max(length(hands_[next(seat)], suit), length(hands_[next(partner(seat))], suit));
        merit = merit / 2 + 2 * kCounts.of[own] - 20 * (rest != choices) - 40 * (suit == trump_) -
                12 * (rank > suit_ranks(theirs, suit)) -
                6 * (kCounts.of[own] <= guarded &&
                     kCounts.of[own] == kCounts.of[above(suit_ranks(theirs, suit), own)] + 1);
      }
      tries.add(rank, suit, merit);
    }
  }
}

}  // namespace showhand::tricks
