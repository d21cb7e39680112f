#include "games/poker/betting.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

namespace showhand::betting {
namespace {

constexpr Seats only(int seat) { return Seats{1} << seat; }

}  // namespace

Betting::Betting(const Rules& rules, const ForcedBets& forced, const BySeat& stacks)
    : rules_(rules), live_(only(rules.seats) - 1), starting_stacks_(stacks), forced_(forced) {
  for (int seat = 0; seat < seats(); ++seat) chips_[seat].stack = stacks[seat];
  for (int place = 0; place < seats(); ++place) {
    const int seat = poster(place);
    const Chips kept = forced.blind_first ? forced.blinds[place] + forced.posts[place] : 0;
    const Chips ante = std::clamp(chips_[seat].stack - kept, Chips{0}, forced.antes[place]);
    chips_[seat].stack -= ante;
    (forced.dead_antes ? dead_ : chips_[seat].paid) += ante;
  }
}

void Betting::go_back_to(const Betting& earlier) {
  static_assert(std::is_trivially_copyable_v<Betting> && std::is_standard_layout_v<Betting>);
  std::memcpy(static_cast<void*>(this), &earlier, offsetof(Betting, chips_));
  std::ranges::copy(earlier.chips(), chips_.begin());
}

void Betting::relax(Chips dead_money, Chips opening_price) {
  lenient_ = true;
  dead_ += dead_money;
  opening_price_ = opening_price;
}

int Betting::post_blinds() {
  int last = rules_.button;
  for (int place = 0; place < seats(); ++place) {
    if (forced_.posts[place]) pay(poster(place), forced_.posts[place]);
    const Chips blind = forced_.blinds[place];
    if (!blind) continue;
    unposted_ += blind - pay(poster(place), blind);
    if (blind < current_) continue;
    full_bets_ += blind > current_ && blind >= rules_.min_bet;
    current_ = blind;
    last = poster(place);
  }
  big_blind_ = current_;
  if (lenient_) current_ = std::max(highest_bet(), opening_price_);
  level_ = current_;
  return after(last);
}

void Betting::open(int first, bool big, bool bring_in) {
  const bool fixed = rules_.limit == Limit::kFixed;
  step_ = big && fixed ? rules_.big_bet : rules_.min_bet;
  // A straddle is the new big blind.
  if (!fixed && !lenient_) step_ = std::max(step_, current_);
  acted_ = 0;
  queue_ = with_chips();
  head_ = first;
  drop_lone_actor();
  if (rules_.capped && cap() == 0) queue_ = 0;
  if (!queue_) return;
  aggressor_ = first_of(queue_, head_);
  bringing_in_ = bring_in;
}

Offer Betting::offer(int seat) const {
  const Chips stack = chips_[seat].stack, bet = chips_[seat].bet;
  const Chips owed = current_ > bet ? to_match(seat) - bet : 0;
  const Chips all = rules_.capped ? cap() : stack + bet;
  Chips least = 0, most = 0;
  if (all > current_ && may_raise(seat)) {
    if (rules_.limit == Limit::kFixed) {
      least = std::max(level_ + step_, current_ + 1);
      most = lenient_ && current_ != rules_.bring_in ? current_ + step_ : least;
    } else {
      least = level_ == 0 && current_ == rules_.bring_in ? step_ : current_ + step_;
      most = rules_.limit == Limit::kNo ? all : std::max(least, pot_raise(seat));
    }
    most = std::min(most, all);
    least = std::min(least, most);
  }

  Offer offer;
  if (bringing_in_) {
    offer.stay = kBringIn;
    offer.cost = std::min(rules_.bring_in, stack);
    least = std::max(least, offer.cost + 1);
    if (most < least) least = most = 0;
  } else {
    offer.stay = owed ? kCall : kCheck;
    offer.cost = std::min(owed, stack);
    offer.may_fold = owed || lenient_;
  }
  offer.least = least;
  offer.most = most;
  offer.all_in = most == all ? kRaise : owed >= stack ? kCall : kKinds;
  return offer;
}

Chips Betting::play(int seat, Kind kind, Chips total) {
  queue_ &= ~only(seat);
  Chips amount = 0;
  if (kind == kFold) {
    live_ &= ~only(seat);
  } else if (kind == kCall) {
    amount = pay(seat, to_match(seat));
  } else if (kind == kBringIn) {
    current_ = rules_.bring_in;
    amount = pay(seat, current_);
  } else if (kind == kRaise) {
    amount = pay(seat, total);
    raise_to(seat, total);
  }
  acted_ |= only(seat);
  chips_[seat].acted_at = current_;
  bringing_in_ &= kind == kFold;  // one who forfeits leaves the bring-in to be paid
  drop_lone_actor();
  return amount;
}

Refund Betting::close() {
  int top = 0;
  Chips matched = 0;
  for (int seat = 1; seat < seats(); ++seat) {
    matched = std::max(matched, std::min(chips_[seat].bet, chips_[top].bet));
    top = chips_[seat].bet > chips_[top].bet ? seat : top;
  }
  const Refund refund{top, -pay(top, matched)};
  for (int seat = 0; seat < seats(); ++seat)
    chips_[seat].paid += std::exchange(chips_[seat].bet, 0);
  current_ = level_ = full_bets_ = big_blind_ = unposted_ = 0;
  return refund;
}

Chips Betting::pot() const {
  Chips sum = dead_;
  for (int seat = 0; seat < seats(); ++seat) sum += chips_[seat].paid + chips_[seat].bet;
  return sum;
}

Chips Betting::highest_bet() const { return std::ranges::max(chips(), {}, &SeatChips::bet).bet; }

bool Betting::is_over() const {
  const Seats able = with_chips();
  return rules_.capped ? able != live_ : !able || is_one(able);
}

// The seat that posts entry number `place` of the blinds or antes.
int Betting::poster(int place) const { return (rules_.button + place + (seats() > 2)) % seats(); }

// Brings a seat's bet to `total`, or as near as its stack allows.
Chips Betting::pay(int seat, Chips total) {
  const Chips amount = std::min(total - chips_[seat].bet, chips_[seat].stack);
  chips_[seat].stack -= amount;
  chips_[seat].bet += amount;
  return amount;
}

void Betting::raise_to(int seat, Chips total) {
  bool full;
  if (rules_.limit == Limit::kFixed) {
    full = 2 * (total - level_) >= step_;  // half a bet counts as one
  } else {
    const bool completed = level_ == 0 && current_ == rules_.bring_in;
    const Chips added = completed ? total : total - current_;
    full = added >= step_;
    step_ = std::max(step_, added);
  }
  if (full) {
    level_ = total;
    ++full_bets_;
  }
  current_ = std::max(total, current_);
  aggressor_ = head_ = seat;
  queue_ = with_chips() & ~only(seat);
}

bool Betting::may_raise(int seat) const {
  if (!anyone_can_pay_more(seat, current_)) return false;
  const bool reopened = !(acted_ & only(seat)) || chips_[seat].acted_at < level_ ||
                        current_ - chips_[seat].acted_at >= step_;
  if (rules_.limit != Limit::kFixed) return reopened;
  // Houses differ on short all-ins and on the cap, so lenient betting allows any raise.
  const bool at_cap = rules_.max_raises >= 0 && full_bets_ > rules_.max_raises;
  return lenient_ || (reopened && !at_cap);
}

// The total of a call and a raise by the pot, in which short blinds count as full (TDA rule 54).
Chips Betting::pot_raise(int seat) const {
  const Chips bet = std::max(current_, big_blind_);
  return bet + pot() + unposted_ + bet - chips_[seat].bet;
}

// The live seats that are not all in.
Seats Betting::with_chips() const {
  Seats found = 0;
  for (int seat = 0; seat < seats(); ++seat) found |= Seats{chips_[seat].stack != 0} << seat;
  return found & live_;
}

// One who faces no bet has nothing to decide if nobody is left to bet against.
void Betting::drop_lone_actor() {
  if (!is_one(queue_)) return;
  const int seat = std::countr_zero(queue_);
  if (!anyone_can_pay_more(seat, chips_[seat].bet)) queue_ = 0;
}

// The bet, unless a short blind or bring-in set it and nobody could pay it in full.
Chips Betting::to_match(int seat) const {
  const Chips highest = highest_bet();
  return highest == current_ || anyone_can_pay_more(seat, highest) ? current_ : highest;
}

bool Betting::anyone_can_pay_more(int seat, Chips amount) const {
  Seats able = 0;
  for (int other = 0; other < seats(); ++other) {
    able |= Seats{chips_[other].stack + chips_[other].bet > amount} << other;
  }
  return able & live_ & ~only(seat);
}

// The shortest live stack, with its bet.
Chips Betting::cap() const {
  Chips shortest = kMostSeats * kMostChips;
  for (int seat = 0; seat < seats(); ++seat) {
    if (live_ & only(seat)) shortest = std::min(shortest, chips_[seat].stack + chips_[seat].bet);
  }
  return shortest;
}

}  // namespace showhand::betting
