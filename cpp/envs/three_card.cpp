// Zhajinhua and Teen Patti: the twin of the states in games/three_card/ and of its encoding.py.
// Seats are counted here from the left of the button, so that their bits are in the order of play.
#include <limits>

#include "envs/loop.hpp"
#include "games/three_card/payout.hpp"

namespace showhand::envs {
namespace {

using three_card::kMostSeats, three_card::Player, three_card::Seats;

constexpr int kNobody = -1;
constexpr Chips kNoCap = std::numeric_limits<Chips>::max();
enum Action { kFold, kCall };
// The actions that follow the raises. From kShow on, zhajinhua has its comparisons instead.
enum Later { kLook, kAllIn, kShow, kSideshow, kAccept, kRefuse };

constexpr Seats bit(int seat) { return Seats{1} << seat; }

class ThreeCard {
  struct Known {
    Card cards[3];
    Seats revealed;  // whose cards this seat saw in a comparison
    float raises, challenges, compared;
  };

 public:
  struct Round {
    int seat, asker;
    Seats live, looked, lost, all_in;
    Chips number, pot, stake;
    Player players[kMostSeats];
    Known known[kMostSeats];

    Seats betting() const { return live & ~all_in; }
    Chips rate() const { return 1 + (looked >> seat & 1); }
    Chips call() const { return stake * rate(); }
    Chips least_raise() const { return (stake + 1) * rate(); }
  };

  explicit ThreeCard(const Setup& setup)
      : seats_(setup.seats),
        actions_(setup.actions),
        first_(int(setup.number("button") + 1) % seats_),
        stacks_(setup.get<Numbers>("stacks")),
        sizes_(setup),
        payout_{setup.get<SharedRanking>("ranking"), setup.number("antes"),
                setup.number("trips_bonus"), setup.number("straight_flush_bonus")},
        strengths_(payout_.ranking->three_card_table().strengths),
        stake_(setup.number("stake")),
        max_stake_(setup.number("max_stake", kNoCap)),
        max_pot_(setup.number("max_pot", kNoCap)),
        max_rounds_(setup.number("max_rounds", kNoCap)),
        blind_rounds_(setup.number("blind_rounds")),
        max_blind_rounds_(setup.number("max_blind_rounds", kNoCap)),
        compare_cost_(setup.number("compare_cost", 0)),
        compare_from_round_(setup.number("compare_from_round", 0)),
        all_in_(setup.flag("all_in")),
        reveal_compared_(setup.flag("reveal_compared")),
        teen_patti_(setup.has("sideshow")),
        sideshow_(teen_patti_ && setup.flag("sideshow")),
        all_seen_(teen_patti_ && setup.flag("all_seen")),
        at_{setup.at("hole"),   setup.at("showing"), setup.at("stacks"),     setup.at("button"),
            setup.at("round"),  setup.at("looked"),  setup.at("folded"),     setup.at("lost"),
            setup.at("all_in"), setup.at("asker"),   setup.at("pot"),        setup.at("stake"),
            setup.at("paid"),   setup.at("raises"),  setup.at("challenges"), setup.at("compared")} {
    if (seats_ > kMostSeats) throw ShowhandError("the game has too many seats");
    std::rotate(stacks_.begin(), stacks_.begin() + first_, stacks_.end());
  }

  std::size_t most_legal() const { return actions_; }
  int to_act(const Round& round) const {
    return round.seat == kOver ? kOver : wrap(round.seat + first_);
  }

  void start(Round& round, Deck& deck) const {
    round.asker = kNobody, round.live = bit(seats_) - 1;
    round.looked = round.lost = round.all_in = 0;
    round.number = 1, round.pot = payout_.ante * seats_, round.stake = stake_;
    for (int seat = 0; seat < seats_; ++seat) {
      const Card a = deck.draw(), b = deck.draw(), c = deck.draw();
      const Strength strength = strengths_[ThreeIds<unsigned>(a, b, c).index()];
      round.players[seat] = {stacks_[seat] - payout_.ante, 0, 0, strength};
      round.known[seat] = {{a, b, c}, 0, 0, 0, 0};
    }
    pass_turn(round, kNobody);
  }

  Number* list(Round& round, Number* out) const {
    const auto offer = [&](int later, bool legal) {
      if (legal) *out++ = Number(sizes_.end() + later);
    };
    if (round.asker != kNobody) {
      offer(kAccept, true), offer(kRefuse, true);
      return out;
    }
    const int seat = round.seat;
    const Chips stack = round.players[seat].stack;
    const bool can_call = stack >= round.call(), blind = !(round.looked & bit(seat));
    *out++ = kFold;
    if (can_call) *out++ = kCall;
    if (round.least_raise() <= most_raise(round)) out = sizes_.list(out);
    offer(kLook, blind && round.number > blind_rounds_);
    if (!can_call) {
      offer(kAllIn, all_in_);
    } else if (teen_patti_) {
      const Seats betting = round.betting(), both = bit(seat) | bit(previous(round));
      if (betting == both) {
        offer(kShow, blind || !(both & ~round.looked));
      } else {
        offer(kSideshow, sideshow_ && !((all_seen_ ? betting : both) & ~round.looked));
      }
    } else if (round.number >= compare_from_round_ && stack >= compare_cost_ * round.call()) {
      for (int place = 1; place < seats_; ++place) {
        offer(kShow + place - 1, round.live & bit(wrap(seat + place)));
      }
    }
    return out;
  }

  void play(Round& round, Deck&, int action) const {
    const int seat = round.seat, later = action - sizes_.end();
    if (round.asker != kNobody) return answer(round, later == kAccept);
    if (later >= kShow) return challenge(round, later);
    if (later == kAllIn) return go_all_in(round);
    if (later == kLook) {
      round.looked |= bit(seat);
      return;
    }
    if (action == kFold) {
      round.live ^= bit(seat);
    } else if (action == kCall) {
      bet(round, round.call());
    } else {
      const Chips amount = sizes_.amount(action, round.call(), round.pot + round.call(),
                                         round.least_raise(), most_raise(round), round.rate());
      bet(round, amount);
      round.stake = amount / round.rate(), ++round.known[seat].raises;
    }
    pass_turn(round, seat);
  }

  void pay(const Round& round, float* rewards) const {
    for (int seat = 0; seat < seats_; ++seat) {
      rewards[wrap(seat + first_)] = float(round.players[seat].stack - stacks_[seat]);
    }
  }

  // Cards are turned up only as a round ends, so a seat that is to act has seen none that way.
  void observe(const Round& round, float* v) const {
    const int own = round.seat, cards = at_.showing - at_.hole;
    const auto show = [](float* part, const Known& known) {
      for (Card card : known.cards) ++part[card];
    };
    if (round.looked & bit(own)) show(v + at_.hole, round.known[own]);
    for (int place = 0; place < seats_; ++place) {
      const int seat = wrap(own + place);
      const Player& player = round.players[seat];
      const Known& known = round.known[seat];
      if (round.known[own].revealed & bit(seat)) show(v + at_.showing + cards * place, known);
      v[at_.stacks + place] = float(player.stack);
      v[at_.paid + place] = float(stacks_[seat] - player.stack);
      v[at_.looked + place] = float(round.looked >> seat & 1);
      v[at_.folded + place] = float(~round.live >> seat & 1);
      v[at_.lost + place] = float(round.lost >> seat & 1);
      v[at_.all_in + place] = float(round.all_in >> seat & 1);
      v[at_.raises + place] = known.raises;
      v[at_.challenges + place] = known.challenges;
      v[at_.compared + place] = known.compared;
    }
    v[at_.button + seats_ - 1 - own] = 1;
    if (round.asker != kNobody) v[at_.asker + wrap(round.asker + seats_ - own)] = 1;
    v[at_.round] = float(round.number);
    v[at_.pot] = float(round.pot);
    v[at_.stake] = float(round.stake);
  }

 private:
  int wrap(int seat) const { return seat < seats_ ? seat : seat - seats_; }

  // The seat before the one to act, among those that still bet.
  static int previous(const Round& round) {
    const Seats earlier = round.betting() & (bit(round.seat) - 1);
    return int(std::bit_width(earlier ? earlier : round.betting())) - 1;
  }

  // In the chips that the seat would pay. It may be odd, though a seen raise must be even.
  Chips most_raise(const Round& round) const {
    const Chips stack = round.players[round.seat].stack;
    const Chips stake = std::min(max_stake_, teen_patti_ ? 2 * round.stake : stack);
    return std::min({stack, stake * round.rate(), max_pot_ - round.pot});
  }

  static void bet(Round& round, Chips amount) {
    Player& player = round.players[round.seat];
    (round.looked & bit(round.seat) ? player.seen : player.blind) += amount;
    player.stack -= amount, round.pot += amount;
  }

  // A tie is not enough.
  bool beats(Round& round, int challenger, int opponent) const {
    if (reveal_compared_) {
      round.known[challenger].revealed |= bit(opponent);
      round.known[opponent].revealed |= bit(challenger);
    }
    const Player* const players = round.players;
    return payout_.ranking->compare(players[challenger].strength, players[opponent].strength) > 0;
  }

  static void knock_out(Round& round, int seat) {
    round.live ^= bit(seat), round.lost |= bit(seat);
  }

  void duel(Round& round, int challenger, int opponent) const {
    ++round.known[opponent].compared;
    knock_out(round, beats(round, challenger, opponent) ? opponent : challenger);
  }

  void challenge(Round& round, int later) const {
    const int seat = round.seat;
    const int opponent = teen_patti_ ? previous(round) : wrap(seat + later - kShow + 1);
    bet(round, teen_patti_ ? round.call() : compare_cost_ * round.call());
    ++round.known[seat].challenges;
    if (teen_patti_ && later == kSideshow) {
      round.asker = seat, round.seat = opponent;
      return;
    }
    duel(round, seat, opponent);
    pass_turn(round, seat);
  }

  void answer(Round& round, bool accepts) const {
    const int asker = std::exchange(round.asker, kNobody);
    if (accepts) duel(round, asker, round.seat);
    pass_turn(round, asker);
  }

  // In Teen Patti the hand waits for the showdown. In zhajinhua it beats all the others, or is out.
  void go_all_in(Round& round) const {
    const int seat = round.seat;
    bet(round, round.players[seat].stack);
    round.all_in |= bit(seat);
    if (!teen_patti_) {
      bool wins = true;
      for (Seats others = round.live ^ bit(seat); others; others &= others - 1) {
        wins &= beats(round, seat, std::countr_zero(others));
      }
      if (wins) return finish(round);  // so it is the best hand in the main pot
      knock_out(round, seat);
    }
    pass_turn(round, seat);
  }

  // To the next seat that bets, or after kNobody to the first, unless the round is over.
  void pass_turn(Round& round, int after) const {
    const Seats betting = round.betting(), later = betting & ~(bit(after + 1) - 1);
    if (std::has_single_bit(betting) || round.pot >= max_pot_ ||
        (!later && round.number == max_rounds_)) {
      return finish(round);
    }
    round.number += !later;
    round.seat = std::countr_zero(later ? later : betting);
    if (round.number > max_blind_rounds_) round.looked |= bit(round.seat);
  }

  void finish(Round& round) const {
    payout_.pay(std::span(round.players, seats_), round.pot, round.live, round.all_in);
    round.seat = kOver;
  }

  int seats_, actions_;
  int first_;  // the game's own number for the seat left of the button
  Numbers stacks_;
  Sizes sizes_;
  three_card::Payout payout_;
  const Strength* strengths_;  // the ranking's, for every hand
  Chips stake_, max_stake_, max_pot_, max_rounds_, blind_rounds_, max_blind_rounds_;
  Chips compare_cost_, compare_from_round_;
  bool all_in_, reveal_compared_, teen_patti_, sideshow_, all_seen_;
  struct {
    int hole, showing, stacks, button, round, looked, folded, lost, all_in, asker, pot, stake, paid;
    int raises, challenges, compared;
  } at_;
};

}  // namespace

std::unique_ptr<Batch> make_three_card(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<ThreeCard>(setup, count, seed);
}

}  // namespace showhand::envs
