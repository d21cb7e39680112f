// A deal of duplicate bridge, as games/bridge/encoding.py numbers it.
#include "envs/bridge.hpp"

#include "envs/loop.hpp"

namespace showhand::envs {
namespace {

using tricks::Bridge;

constexpr int kStrains = 5, kBids = 7 * kStrains;

class BridgeEnv {
 public:
  struct Round : Bridge::Round {
    Bridge rules;
    std::array<Mask, 4> played{};
    std::array<Mask, 4> bids{}, doubles{};  // a bit for each bid that a seat made, or doubled
    int bid = -1, bidder = 0, doubled = 0, passes = 0, declarer = -1;

    bool bidding() const { return declarer < 0; }
  };

  explicit BridgeEnv(const Setup& setup)
      : pass_(int(setup.number("pass"))),
        first_bid_(int(setup.number("first_bid"))),
        button_(int(setup.number("button"))),
        vulnerable_(int(setup.number("vulnerable"))),
        dummy_(setup.flag("dummy")),
        scores_(setup.get<Numbers>("scores")),
        at_{setup.at("hand"),       setup.at("dummy"),    setup.at("played"), setup.at("trick"),
            setup.at("leader"),     setup.at("to_play"),  setup.at("calls"),  setup.at("button"),
            setup.at("vulnerable"), setup.at("declarer"), setup.at("level"),  setup.at("strain"),
            setup.at("doubled"),    setup.at("tricks")} {}

  std::size_t most_legal() const { return kBids + 1; }

  void start(Round& round, Deck& deck) const {
    round = {};
    for (Mask& hand : round.hands) {
      for (int i = 0; i < Bridge::kTricks; ++i) hand |= kCardBits.of[deck.draw()];
    }
    round.start(Bridge::kTricks, button_);
  }

  void play(Round& round, Deck&, int action) const {
    if (!round.bidding()) {
      round.played[round.turn] |= kCardBits.of[action];
      return round.rules.play(round, kCardBits.of[action]);
    }
    const int seat = round.turn;
    round.turn = (seat + 1) & 3, round.passes = action == pass_ ? round.passes + 1 : 0;
    if (action >= first_bid_) {
      round.bid = action - first_bid_, round.bidder = seat, round.doubled = 0;
      round.bids[seat] |= Mask{1} << round.bid;
    } else if (action != pass_) {
      round.doubles[seat] |= Mask{1} << round.bid, ++round.doubled;
    } else if (round.passes == 4) {
      round.left = 0;
    } else if (round.passes == 3 && round.bid >= 0) {
      round.rules.trump = round.bid % kStrains;
      int first = round.rules.trump;
      while (!((round.bids[round.bidder] | round.bids[round.bidder ^ 2]) >> first & 1))
        first += kStrains;
      round.declarer = round.bids[round.bidder] >> first & 1 ? round.bidder : round.bidder ^ 2;
      round.start(Bridge::kTricks, (round.declarer + 1) & 3);
    }
  }

  int to_act(const Round& round) const {
    return round.left && round.turn == dummy(round) ? round.declarer : round.to_act();
  }

  Number* list(const Round& round, Number* out) const {
    if (!round.bidding()) {
      std::uint64_t numbers = 0;
      for (Mask rest = Bridge::legal(round); rest; rest &= rest - 1) {
        numbers |= std::uint64_t{1} << lowest_card(rest);
      }
      for (; numbers; numbers &= numbers - 1) *out++ = Number(std::countr_zero(numbers));
      return out;
    }
    *out++ = Number(pass_);
    const bool own = !((round.turn ^ round.bidder) & 1);
    if (round.bid >= 0 && round.doubled == own) *out++ = Number(pass_ + 1 + own);
    for (int bid = round.bid + 1; bid < kBids; ++bid) *out++ = Number(first_bid_ + bid);
    return out;
  }

  void observe(const Round& round, float* out) const {
    const int seat = to_act(round);
    const auto place = [&](int other) { return (other - seat) & 3; };
    mark(out + at_.hand, round.hands[seat]);
    for (int other = 0; other < 4; ++other) {
      mark(out + at_.played + kDeckSize * place(other), round.played[other]);
      float* const calls = out + at_.calls + kBids * place(other);
      for (Mask rest = round.bids[other]; rest; rest &= rest - 1) calls[std::countr_zero(rest)] = 1;
      for (Mask rest = round.doubles[other]; rest; rest &= rest - 1)
        calls[std::countr_zero(rest)] += 2;
      out[at_.vulnerable + place(other)] = float(vulnerable_ >> (other & 1) & 1);
      out[at_.tricks + place(other)] = float(Bridge::taken(round, other));
    }
    out[at_.button + place(button_)] = 1, out[at_.doubled] = float(round.doubled);
    if (round.bid < 0) return;
    out[at_.level] = float(round.bid / kStrains + 1), out[at_.strain + round.bid % kStrains] = 1;
    if (round.bidding()) return;
    out[at_.declarer + place(round.declarer)] = out[at_.to_play + place(round.turn)] = 1;
    if (dummy_ && round.played[(round.declarer + 1) & 3]) {
      mark(out + at_.dummy, round.hands[dummy(round)]);
    }
    if (round.laid) out[at_.leader + place(round.leader)] = 1;
    for (int i = 0; i < round.laid; ++i) mark(out + at_.trick, round.trick[(round.leader + i) & 3]);
  }

  void pay(const Round& round, float* rewards) const {
    if (round.bidding()) return;
    const int side = round.declarer & 1;
    const int contract = (round.bid * 3 + round.doubled) * 2 + (vulnerable_ >> side & 1);
    const Chips score = scores_[contract * (Bridge::kTricks + 1) + Bridge::taken(round, side)];
    for (int seat = 0; seat < 4; ++seat) rewards[seat] = float((seat & 1) == side ? score : -score);
  }

 private:
  int dummy(const Round& round) const {
    return dummy_ && !round.bidding() ? round.declarer ^ 2 : -1;
  }

  int pass_, first_bid_;  // double and redouble follow pass
  int button_, vulnerable_;
  bool dummy_;
  Numbers scores_;  // by bid, doubling, vulnerability and tricks
  struct {
    int hand, dummy, played, trick, leader, to_play, calls, button, vulnerable, declarer, level,
        strain, doubled, tricks;
  } at_;
};

}  // namespace

std::unique_ptr<Batch> make_bridge(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<BridgeEnv>(setup, count, seed);
}

}  // namespace showhand::envs
