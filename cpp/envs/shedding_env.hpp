// What the environments of the shedding games share: the twin of
// games/_shared/shedding_encoding.py.
#pragma once

#include "envs/loop.hpp"
#include "envs/shedding_games.hpp"

namespace showhand::envs::shedding {

// Writes the lowest counts, two at a time.
template <int kWidth, class T>
void spread(T* part, Counts cards) {
  static constexpr auto kPairs = [] {
    std::array<std::array<T, 2>, 256> pairs{};
    for (int byte = 0; byte < 256; ++byte) pairs[byte] = {T(byte & 15), T(byte >> 4)};
    return pairs;
  }();
  for (int at = 0; at + 1 < kWidth; at += 2, cards >>= 8) {
    std::memcpy(part + at, &kPairs[cards & 255], sizeof kPairs[0]);
  }
  if (kWidth % 2) part[kWidth - 1] = T(cards & 15);
}

// An action other than a play has no size, and its kind is its place among the encoding's verbs.
constexpr Move say(int verb, int value = 0) { return plays::make_move(verb, value, 0, 0); }
inline constexpr int kPassVerb = 0, kPlayVerb = 1;

inline constexpr int kPlaying = 0;  // a game numbers its other phases

template <class Game>
struct Watched : Round<Game> {
  std::array<std::uint64_t, kMostSeats> played{};
  std::uint8_t phase = kPlaying;
};

// A game's environment adds `start`, and hides what else differs. Cards are written in
// `kColumns` numbers.
template <class Game, int kColumns>
class Env {
 public:
  using Round = Watched<Game>;
  static constexpr int kWidth = kColumns;

  Env(const Game& game, const Setup& setup)
      : game_(game),
        at_{setup.at("hand"), setup.at("played"), setup.at("to_beat"), setup.at("leader"),
            setup.at("cards")} {}

  int to_act(const Round& round) const { return round.seat; }
  void prefetch(const auto& round) const { fetch(&round, sizeof round); }
  void list(const Round& round, auto visit) const { round.list(visit); }

  void play(Round& round, Deck&, const Move& move) const {
    round.played[round.seat] += move.cards;
    round.play(move);
  }

  void pay(const Round& round, float* rewards) const {
    const Payoffs payoffs = round.payoffs();
    for (int seat = 0; seat < game_.seats; ++seat) rewards[seat] = float(payoffs[seat]);
  }

  void observe(const Round& round, float* v) const {
    put(v + at_.hand, cards_of(round.hands[round.seat]));
    put(v + at_.to_beat, round.to_beat.cards);
    each_seat(round, [&](int place, int seat) {
      put(v + at_.played + kWidth * place, round.played[seat]);
      v[at_.cards + place] = round.sizes[seat];
    });
    point(round, v + at_.leader, round.leader, !round.leading());
  }

 protected:
  static void put(auto* part, std::uint64_t cards) {
    if constexpr (kWidth == kDeckSize) {
      mark(part, cards);
    } else {
      spread<kWidth>(part, cards);
    }
  }

  // From the seat to act, to the left.
  void each_seat(const Round& round, auto visit) const {
    for (int place = 0, seat = round.seat; place < game_.seats; ++place, seat = round.after(seat))
      visit(place, seat);
  }

  int place_of(const Round& round, int seat) const {
    return seat - round.seat + game_.seats * (seat < round.seat);
  }

  // Marks one seat, or with `truly` false none, without a branch that could not be predicted.
  void point(const Round& round, float* part, int seat, bool truly = true) const {
    static constexpr float kFlags[] = {0, 1};
    part[place_of(round, seat)] = kFlags[truly];
  }

  // As features and observations give it.
  static int strength(const Move& move) { return move.strength; }
  void describe_more(const Move&, std::int8_t*) const {}

  Game game_;

 private:
  static std::uint64_t cards_of(std::uint64_t hand) { return hand; }
  static std::uint64_t cards_of(const plays::guandan::Hand& hand) { return hand.counts; }

  struct {
    int hand, played, to_beat, leader, cards;
  } at_;
};

// An Env whose actions are listed. With `kSkips`, a turn may skip a seat.
template <class Base, int kRecent, bool kSkips>
class WithFeatures : public Base {
 public:
  using Option = Move;
  struct Round : Base::Round {
    std::array<std::uint64_t, kRecent> recent{};  // a ring
    std::array<std::int8_t, kRecent> movers{};
    int turns = 0;
  };

  explicit WithFeatures(const Setup& setup)
      : Base(setup),
        at_{setup.at("recent"), setup.at("kind"), setup.at("strength"),
            kSkips ? setup.at("movers") : 0, kSkips ? setup.at("passed") : 0},
        features_{setup.feature("action"), setup.feature("cards"), setup.feature("kind"),
                  setup.feature("size"), setup.feature("strength")} {}

  void start(Round& round, Deck& deck) const { round = {}, Base::start(round, deck); }

  void play(Round& round, Deck& deck, const Move& move) const {
    if (round.phase == kPlaying && (move.size || move.kind == kPassVerb)) {
      const int at = round.turns++ % kRecent;
      round.recent[at] = move.cards, round.movers[at] = round.seat;
    }
    Base::play(round, deck, move);
  }

  void observe(const Round& round, float* v) const {
    Base::observe(round, v);
    if (!round.leading())
      v[at_.kind + round.to_beat.kind] = 1, v[at_.strength] = float(Base::strength(round.to_beat));
    const int seats = this->game_.seats;
    for (int age = 0; age < std::min(round.turns, kRecent); ++age) {
      const int at = (round.turns - 1 - age) % kRecent;
      Base::put(v + at_.recent + Base::kWidth * age, round.recent[at]);
      if (kSkips) this->point(round, v + at_.movers + seats * age, round.movers[at]);
    }
    if (kSkips)
      this->each_seat(
          round, [&](int place, int seat) { v[at_.passed + place] = round.passed >> seat & 1; });
  }

  void describe(const Round&, const Move move, std::int8_t* row) const {
    const auto at = features_;  // a copy, as each byte written could otherwise change it
    row[at.action + (move.size ? kPlayVerb : move.kind)] = 1;
    Base::put(row + at.cards, move.cards);
    if (move.size) row[at.kind + move.kind] = 1;
    row[at.size] = std::int8_t(move.size), row[at.strength] = std::int8_t(Base::strength(move));
    Base::describe_more(move, row);
  }

 private:
  struct {
    int recent, kind, strength, movers, passed;
  } at_;
  struct {
    int action, cards, kind, size, strength;
  } features_;
};

}  // namespace showhand::envs::shedding
