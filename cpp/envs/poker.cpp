// The poker games without a draw: the twin of games/poker/state.py and encoding.py.
#include <optional>

#include "envs/loop.hpp"
#include "games/poker/pots.hpp"

namespace showhand::envs {
namespace {

using betting::Betting, betting::Claim, betting::kMostSeats, betting::Seats;

constexpr int kMostStreets = 5;
constexpr std::size_t kChanging = 256;  // about how far into a Round its seats' chips begin
enum Action { kFold, kCall };

// Orders cards by rank and then suit, with the aces first.
constexpr int ace_low(Card card) { return (card + 4) % kDeckSize; }

class Poker {
  struct Street {
    int down, up, board;
    bool big;
  };
  struct Heard {
    float raised_to, raises, calls, checks;
  };

 public:
  struct Round {
    int seat, street, mucks;
    Seats undecided, shown;  // at a showdown that asks
    Mask board;
    betting::Offer offer;
    std::optional<Betting> betting;
    struct {
      Mask all, up;
    } hands[kMostSeats];
    Heard heard[kMostStreets * kMostSeats];  // a row of seats for each street so far
    std::uint8_t mucked[kMostSeats];
  };

  explicit Poker(const Setup& setup)
      : seats_(setup.seats),
        actions_(setup.actions),
        opening_(setup.get<Betting>("betting")),
        first_(opening_.post_blinds()),
        button_(int(setup.number("button"))),
        sizes_(setup),
        bring_in_(int(setup.number("bring_in", -1))),
        show_(int(setup.number("show", -1))),
        razz_(setup.flag("razz")),
        high_(setup.get<SharedRanking>("high")),
        low_(setup.has("low") ? setup.get<SharedRanking>("low") : nullptr),
        up_cards_(setup.has("up_cards") ? setup.get<SharedRanking>("up_cards") : nullptr),
        at_{setup.at("hole"),    setup.at("board"),  setup.at("showing"), setup.at("stacks"),
            setup.at("button"),  setup.at("street"), setup.at("folded"),  setup.at("pot"),
            setup.at("to_call"), setup.at("bets"),   setup.at("paid"),    setup.at("raised_to"),
            setup.at("raises"),  setup.at("calls"),  setup.at("checks")} {
    const Numbers& s = setup.get<Numbers>("streets");
    for (std::size_t i = 0; i < s.size(); i += 4) {
      streets_.push_back({int(s[i]), int(s[i + 1]), int(s[i + 2]), s[i + 3] != 0});
    }
    if (streets_.size() > kMostStreets) throw ShowhandError("the game has too many streets");
  }

  std::size_t most_legal() const { return actions_; }
  int to_act(const Round& round) const { return round.seat; }

  void prefetch(const Round& round) const {
    fetch(&round, kChanging + seats_ * sizeof(betting::SeatChips));
    fetch(round.hands, seats_ * sizeof round.hands[0]);
    fetch(round.heard, 2 * seats_ * sizeof(Heard));
  }

  void start(Round& round, Deck& deck) const {
    if (round.betting) round.betting->go_back_to(opening_);
    if (!round.betting) round.betting = opening_;
    round.street = -1, round.mucks = 0, round.undecided = round.shown = 0, round.board = 0;
    std::fill_n(round.hands, seats_, std::decay_t<decltype(round.hands[0])>{});
    next_street(round, deck);
  }

  Number* list(Round& round, Number* out) const {
    if (round.undecided) {
      *out++ = Number(show_), *out++ = Number(show_ + 1);
      return out;
    }
    const betting::Offer& offer = round.offer = round.betting->offer(round.seat);
    const bool brings_in = offer.stay == betting::kBringIn;
    *out = kFold, out += offer.may_fold;
    *out = kCall, out += !brings_in;
    if (offer.most) out = sizes_.list(out);
    if (brings_in) *out++ = Number(bring_in_);
    return out;
  }

  void play(Round& round, Deck& deck, int action) const {
    if (round.undecided) return show_or_muck(round, action == show_);
    Betting& betting = *round.betting;
    const int seat = round.seat;
    const betting::Offer& offer = round.offer;
    Heard& heard = round.heard[round.street * seats_ + seat];
    if (sizes_.has(action)) {
      const Chips bet = betting.current(), pot = betting.pot() + bet - betting.chips()[seat].bet;
      const Chips total = sizes_.amount(action, bet, pot, offer.least, offer.most);
      betting.play(seat, betting::kRaise, total);
      heard.raised_to = float(total), ++heard.raises;
    } else {
      const betting::Kind kind = action == kFold ? betting::kFold : offer.stay;
      betting.play(seat, kind, 0);
      heard.calls += kind == betting::kCall, heard.checks += kind == betting::kCheck;
    }
    round.seat = betting.to_act();
    if (round.seat == betting::kNobody && close(round)) next_street(round, deck);
  }

  void pay(const Round& round, float* rewards) const {
    for (int seat = 0; seat < seats_; ++seat) rewards[seat] = float(round.betting->gain(seat));
  }

  void observe(const Round& round, float* v) const {
    const Betting& betting = *round.betting;
    const int own = round.seat;
    mark(v + at_.hole, round.hands[own].all);
    mark(v + at_.board, round.board);
    for (int seat = 0; seat < seats_; ++seat) {
      const int place = seat - own + (seat < own ? seats_ : 0);
      const auto& hand = round.hands[seat];
      mark(v + at_.showing + kDeckSize * place, round.shown >> seat & 1 ? hand.all : hand.up);
      v[at_.stacks + place] = float(betting.chips()[seat].stack);
      v[at_.bets + place] = float(betting.chips()[seat].bet);
      v[at_.paid + place] = float(betting.chips()[seat].paid);
      v[at_.folded + place] = float(~betting.live() >> seat & 1);
      for (int row = 0; row <= round.street * seats_; row += seats_) {
        const Heard& heard = round.heard[row + seat];
        v[at_.raised_to + row + place] = heard.raised_to;
        v[at_.raises + row + place] = heard.raises;
        v[at_.calls + row + place] = heard.calls;
        v[at_.checks + row + place] = heard.checks;
      }
    }
    v[at_.button + button_ - own + (button_ < own ? seats_ : 0)] = 1;
    v[at_.street + round.street] = 1;
    v[at_.pot] = float(betting.pot());
    const Chips owed = betting.current() - betting.chips()[own].bet;
    v[at_.to_call] = float(std::clamp(owed, Chips{0}, betting.chips()[own].stack));
  }

 private:
  // Calls visit(seat) for the live seats, from the left of the button.
  template <class Visit>
  static void each_live(const Betting& betting, Visit visit) {
    const Seats later = betting.live() >> betting.left_of_button() << betting.left_of_button();
    for (Seats seats : {later, betting.live() ^ later}) {
      for (; seats; seats &= seats - 1) visit(std::countr_zero(seats));
    }
  }

  // Deals streets until one has a decision.
  void next_street(Round& round, Deck& deck) const {
    Betting& betting = *round.betting;
    do {
      const Street& street = streets_[++round.street];
      std::fill_n(round.heard + round.street * seats_, seats_, Heard{});
      deal(round, deck, street);
      const bool bring_in = round.street == 0 && bring_in_ >= 0;
      const int usual = round.street ? betting.left_of_button() : first_;
      betting.open(up_cards_ ? stud_opener(round, bring_in) : usual, street.big, bring_in);
      round.seat = betting.to_act();
    } while (round.seat == betting::kNobody && close(round));
  }

  void deal(Round& round, Deck& deck, const Street& street) const {
    const std::size_t each = street.down + street.up;
    // A stub too short for everyone gives a common card.
    if (street.board || (round.street && each * size_of(round.betting->live()) > deck.left())) {
      for (int i = std::max(street.board, 1); i > 0; --i) round.board |= kCardBits.of[deck.draw()];
      return;
    }
    each_live(*round.betting, [&](int seat) {
      auto& hand = round.hands[seat];
      for (int i = 0; i < street.down; ++i) hand.all |= kCardBits.of[deck.draw()];
      for (int i = 0; i < street.up; ++i) hand.up |= kCardBits.of[deck.draw()];
      hand.all |= hand.up;
    });
  }

  int stud_opener(const Round& round, bool bring_in) const {
    int opener = 0;
    std::int64_t best = -1;
    each_live(*round.betting, [&](int seat) {
      const Mask up = round.hands[seat].up;
      const std::int64_t claim = !bring_in ? up_cards_->score_cards(up, 0)
                                 : razz_   ? ace_low(lowest_card(up))
                                           : kDeckSize - lowest_card(up);
      if (claim > best) best = claim, opener = seat;
    });
    return opener;
  }

  // Ends a round of betting. Returns whether another street follows.
  bool close(Round& round) const {
    Betting& betting = *round.betting;
    betting.close();
    if (betting::is_one(betting.live())) {
      betting.award(std::countr_zero(betting.live()), betting.pot());
    } else if (round.street + 1 < int(streets_.size())) {
      return true;
    } else if (show_ >= 0 && !betting.is_over()) {
      round.undecided = betting.live(),
      round.seat = Betting::first_of(betting.live(), betting.aggressor());
    } else {
      showdown(round);
    }
    return false;
  }

  void show_or_muck(Round& round, bool shows) const {
    if (shows) round.shown |= Seats{1} << round.seat;
    if (!shows) round.mucked[round.mucks++] = std::uint8_t(round.seat);
    round.undecided ^= Seats{1} << round.seat;
    round.seat = Betting::first_of(round.undecided, round.seat);
    if (!round.undecided) showdown(round);
  }

  // A hand that is mucked because it cannot win makes no difference, so all are ranked.
  void showdown(Round& round) const {
    Claim highs[kMostSeats], lows[kMostSeats];
    int from_button = 0;
    each_live(*round.betting, [&](int seat) {
      const Mask hand = round.hands[seat].all;
      int by_high = from_button++, by_low = by_high;
      if (up_cards_) {  // in stud, odd chips go by a card and its suit
        by_high = by_low = kDeckSize;
        for (Mask cards = hand; cards; cards &= cards - 1) {
          by_high = std::min(by_high, -int(lowest_card(cards)));
          by_low = std::min(by_low, ace_low(lowest_card(cards)));
        }
      }
      highs[seat] = {high_->score_cards(hand, round.board), razz_ ? by_low : by_high};
      if (low_) lows[seat] = {low_->score_cards(hand, round.board), by_low};
    });
    pay_pots(*round.betting, highs, std::span(lows, low_ ? seats_ : 0),
             std::span(round.mucked, round.mucks));
  }

  int seats_, actions_;
  Betting opening_;  // with the antes and the blinds in
  int first_, button_;
  Sizes sizes_;
  int bring_in_, show_;  // those actions, or -1; `muck` follows `show`
  bool razz_;
  SharedRanking high_, low_, up_cards_;
  std::vector<Street> streets_;
  struct {
    int hole, board, showing, stacks, button, street, folded, pot, to_call, bets, paid;
    int raised_to, raises, calls, checks;
  } at_;
};

static_assert(betting::kNobody == kOver);

}  // namespace

std::unique_ptr<Batch> make_poker(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<Poker>(setup, count, seed);
}

}  // namespace showhand::envs
