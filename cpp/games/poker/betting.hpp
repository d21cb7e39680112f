// The chips of a poker hand, and one round of betting after another.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "base/enums.hpp"

namespace showhand::betting {

using Chips = std::int64_t;
using Seats = std::uint32_t;  // a bit for each seat

inline constexpr int kMostSeats = 23, kNobody = -1;
inline constexpr Chips kMostChips = 100'000'000'000'000;  // no sum of such amounts can overflow

using BySeat = std::array<Chips, kMostSeats>;

SHOWHAND_ENUM_CLASS(Limit, kNo, kPot, kFixed);
SHOWHAND_ENUM(Kind, kFold, kCheck, kCall, kBringIn, kRaise);
inline constexpr Kind kKinds = Kind(kRaise + 1);  // how many there are, and so none of them

// Those without a comment are the options of the same names in docs/games/poker-games.md.
struct Rules {
  int seats, button;
  Limit limit;
  int max_raises;  // negative for no cap
  Chips min_bet, big_bet, bring_in;
  bool capped;  // no bet may exceed the shortest live stack
};

// From the left of the button; heads-up, the button posts first.
struct ForcedBets {
  BySeat blinds, posts, antes;
  bool dead_antes, blind_first;
};

struct SeatChips {
  Chips stack, bet;
  Chips paid;      // what it put in before this round
  Chips acted_at;  // the bet that it faced or made when it last acted
};

// Unlike std::has_single_bit, this makes no call on a CPU that cannot count bits.
constexpr bool is_one(Seats seats) { return seats && !(seats & (seats - 1)); }

// What a seat may do.
struct Offer {
  Chips cost = 0;             // of the call or the bring-in
  Chips least = 0, most = 0;  // the totals that it may raise to; 0 if it may not
  Kind stay = kCheck;         // how it stays in without raising: check, call or bring in
  bool may_fold = false;
  Kind all_in = kKinds;  // the call or the biggest raise, if that is all it can bet

  bool allows(Kind kind, Chips total) const {
    if (kind == kRaise) return most > 0 && least <= total && total <= most;
    return kind == kFold ? may_fold : kind == stay;
  }
};

struct Refund {
  int seat;
  Chips amount;
};

// Amounts in a round are totals: a raise is "to" so many chips.
class Betting {
 public:
  Betting(const Rules& rules, const ForcedBets& forced, const BySeat& stacks);  // takes the antes
  // As an assignment from an earlier copy of itself, which need not touch what never changes.
  void go_back_to(const Betting& earlier);

  // Relaxes the rules on which houses differ, before the blinds. A seat may fold without facing a
  // bet, and a straddle does not raise the minimum. Fixed-limit betting has no cap, is always
  // reopened, and may go a full bet above a short all-in. A short blind counts as what was posted,
  // but the first round costs at least `opening_price`. `dead_money` is nobody's, in the main pot.
  void relax(Chips dead_money, Chips opening_price);

  // Takes the posts too. Returns the seat that acts first: the one after the biggest blind.
  int post_blinds();
  // Starts a round at `first`, or at the next seat that has chips.
  void open(int first, bool big, bool bring_in);
  Offer offer(int seat) const;
  // Carries out what the seat was offered, and returns the chips that this took.
  Chips play(int seat, Kind kind, Chips total);
  // Ends a round: the part of a bet that nobody matched goes back.
  Refund close();
  void award(int seat, Chips won) { chips_[seat].stack += won; }

  int seats() const { return rules_.seats; }
  std::span<const SeatChips> chips() const { return {chips_.data(), std::size_t(seats())}; }
  Chips dead() const { return dead_; }
  Chips current() const { return current_; }
  Chips pot() const;  // everything in the middle, this round's bets too
  Chips gain(int seat) const { return chips_[seat].stack - starting_stacks_[seat]; }
  Seats live() const { return live_; }
  Seats queue() const { return queue_; }
  int left_of_button() const { return after(rules_.button); }
  int aggressor() const { return aggressor_; }
  bool bringing_in() const { return bringing_in_; }
  // kNobody once the round is over.
  int to_act() const { return is_one(live_) ? kNobody : first_of(queue_, head_); }
  // Whether no more betting is possible in this hand.
  bool is_over() const;

  // The first of some seats, going round the table from `start`.
  static int first_of(Seats seats, int start) {
    if (!seats) return kNobody;
    return seats >> start ? start + std::countr_zero(seats >> start) : std::countr_zero(seats);
  }

 private:
  int after(int seat) const { return seat + 1 < seats() ? seat + 1 : 0; }
  int poster(int place) const;
  Chips pay(int seat, Chips total);
  void raise_to(int seat, Chips total);
  bool may_raise(int seat) const;
  Chips highest_bet() const;
  Chips pot_raise(int seat) const;
  Seats with_chips() const;
  void drop_lone_actor();
  Chips to_match(int seat) const;
  bool anyone_can_pay_more(int seat, Chips amount) const;
  Chips cap() const;

  Rules rules_;
  Chips dead_ = 0;     // chips in the main pot that give nobody a claim
  Chips current_ = 0;  // the bet to match
  Chips level_ = 0;    // the last full bet or raise
  Chips step_ = 0;     // the least raise
  Chips full_bets_ = 0;
  Chips big_blind_ = 0;  // the biggest blind in full, until the first round is over
  Chips unposted_ = 0;   // what the short blinds lack, for as long
  Seats live_;           // who has not folded
  Seats acted_ = 0;      // who has acted in this round
  Seats queue_ = 0;      // who has still to act, in turn from `head_`
  int head_ = 0;
  int aggressor_ = 0;  // the last to bet or raise, or else the first to act
  bool bringing_in_ = false;
  bool lenient_ = false;
  // Thousands of these are stepped in turn, so all that changes lies together, up to the last seat.
  std::array<SeatChips, kMostSeats> chips_{};
  BySeat starting_stacks_;
  ForcedBets forced_;
  Chips opening_price_ = 0;
};

}  // namespace showhand::betting
