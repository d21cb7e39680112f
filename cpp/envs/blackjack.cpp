// Blackjack: the twin of games/blackjack/state.py and encoding.py.
#include "envs/loop.hpp"
#include "games/blackjack/rules.hpp"

namespace showhand::envs {
namespace {

using blackjack::kAce, blackjack::kMostHands, blackjack::kTen, blackjack::Rules, blackjack::Total;

constexpr int kMostSeats = 7;
// With aces as one: a deck's points, and the most that a hand and the dealer can hold.
constexpr int kDeckPoints = 340, kHandPoints = 20 + kTen, kDealerPoints = 16 + kTen;

enum Action { kStand, kHit, kDouble, kSplit, kSurrender, kInsure, kDecline };
enum Phase { kBetting, kInsurance, kPlaying };
// A finished hand scores its total or one of these. A bust dealer beats only a bust hand.
enum Score { kSurrendered = -1, kBust, kDealerBust, kNatural = 22 };

using Tally = std::array<float, kTen>;  // of cards by value, as an observation has them

constexpr auto kValues = [] {
  std::array<std::uint8_t, kDeckSize> values{};
  for (int card = 0; card < kDeckSize; ++card) {
    values[card] = std::uint8_t(card >= 48 ? kAce : std::min(card / 4 + 2, kTen));
  }
  return values;
}();

constexpr bool is_natural(int first, int second) {
  return Total{}.with(first).with(second).value() == 21;
}

Rules rules_of(const Setup& setup) {
  const Numbers& f = setup.get<Numbers>("rules");
  return {f[0] != 0, f[1] != 0, f[2] != 0, f[3] != 0, f[4] != 0,
          f[5] != 0, int(f[6]), int(f[7]), int(f[8]), int(f[9])};
}

// With room for one seat, a round is small and the loops over seats compile away.
template <int kRoom>
class Blackjack {
  // Its hands are the finished ones, the one in play, and split cards that wait for a second.
  struct Player {
    Chips bet, staked, insurance;  // on the first hand, and on all of them
    Tally cards;
    std::uint8_t first, second, hands, finished;
    struct {
      std::int8_t score, bets;
    } results[kMostHands];
  };

 public:
  struct Round {
    int seat;
    Phase phase;
    int up, hole, dealer;  // the last is a score
    int points;            // the most that the hands can come to
    bool stood;            // whether any hand has
    unsigned moves;        // a bit for each legal action but the bets
    Total total;
    Tally hand, unseen;
    Player players[kRoom];
  };

  explicit Blackjack(const Setup& setup)
      : rules_(rules_of(setup)),
        seats_(setup.seats),
        actions_(setup.actions),
        points_(kDeckPoints * int(setup.number("decks")) - kDealerPoints),
        stacks_(setup.get<Numbers>("stacks")),
        at_{setup.at("hand"),   setup.at("total"),    setup.at("soft"),   setup.at("up"),
            setup.at("dealer"), setup.at("cards"),    setup.at("unseen"), setup.at("stacks"),
            setup.at("seat"),   setup.at("phase"),    setup.at("hands"),  setup.at("active"),
            setup.at("bets"),   setup.at("insurance")} {
    if (seats_ > kRoom) throw ShowhandError("the game has too many seats");
    const Sizes sizes(setup);
    const Chips least = setup.number("min_bet");
    for (int action = kDecline + 1; action < actions_; ++action) {
      for (const Chips stack : stacks_) {
        const Chips most = std::min(stack, setup.number("max_bet", stack));
        bets_.push_back(sizes.amount(action, 0, least, least, most));
      }
    }
    // No split is offered that a whole shoe could not serve, so only `dealt` can fail this.
    int held = 0;
    for (const Card card : setup.deck) held += kValues[card], ++shoe_[kValues[card] - 1];
    if (held < std::min(seats_ * rules_.max_hands * kHandPoints, points_) + kDealerPoints) {
      throw ShowhandError("VectorEnv does not support a `dealt` that lets the shoe run out");
    }
  }

  std::size_t most_legal() const { return actions_; }
  int to_act(const Round& round) const { return round.seat; }

  void start(Round& round, Deck&) const {
    round.seat = 0, round.phase = kBetting, round.stood = false, round.unseen = shoe_;
    std::fill_n(round.players, seats(), Player{});
  }

  Number* list(Round& round, Number* out) const {
    if (round.phase == kBetting) {
      for (int action = kDecline + 1; action < actions_; ++action) *out++ = Number(action);
    } else {
      for (int move = 0; move <= kDecline; ++move)
        *out = Number(move), out += round.moves >> move & 1;
    }
    return out;
  }

  void play(Round& round, Deck& deck, int action) const {
    Player& player = round.players[own(round)];
    if (round.phase == kBetting) {
      player.bet = player.staked = bets_[(action - kDecline - 1) * seats() + own(round)];
      player.hands = 1;
      if (++round.seat == seats()) deal(round, deck);
      return;
    }
    if (round.phase == kInsurance) {
      if (action == kInsure) player.insurance = player.bet / 2;
      return offer_insurance(round, deck, round.seat + 1);
    }
    if (action == kSplit) {
      player.staked += player.bet, ++player.hands, round.points += kHandPoints;
    } else if (action == kSurrender) {
      finish(round, player, kSurrendered);
    } else {
      if (action != kStand) hold(round, draw(round, deck, player));
      if (action == kHit && round.total.value() < 21) {
        round.moves = 1 << kStand | 1 << kHit;
        return;
      }
      if (action == kDouble) player.staked += player.bet;
      stand(round, player, action == kDouble ? 2 : 1);
    }
    play_on(round, deck, round.seat);
  }

  // A fraction of a chip goes to the house.
  void pay(const Round& round, float* rewards) const {
    for (int seat = 0; seat < seats(); ++seat) {
      const Player& player = round.players[seat];
      Chips gain = player.insurance * (round.dealer == kNatural ? 2 : -1);
      // Only the dealer's blackjack leaves a hand unfinished.
      if (!player.finished) gain -= player.bet;
      for (const auto [score, bets] : std::span(player.results, player.finished)) {
        if (score == kSurrendered) {
          gain += player.bet / 2 - player.bet;
        } else if (score == kNatural && round.dealer != kNatural) {
          gain += player.bet * rules_.pays_numerator / rules_.pays_denominator;
        } else {
          gain += player.bet * bets * ((score > round.dealer) - (score < round.dealer));
        }
      }
      rewards[seat] = float(gain);
    }
  }

  void observe(const Round& round, float* v) const {
    const int observer = own(round);
    if (round.phase != kBetting) {
      put(v + at_.hand, round.hand);
      v[at_.total] = float(round.total.value()), v[at_.soft] = round.total.soft();
      v[at_.up + round.up - 1] = v[at_.dealer + round.up - 1] = 1;
      v[at_.active + (round.phase == kPlaying ? round.players[observer].finished : 0)] = 1;
    }
    for (int seat = 0; seat < seats(); ++seat) {
      const int place = seat - observer + (seat < observer ? seats() : 0);
      const Player& player = round.players[seat];
      put(v + at_.cards + kTen * place, player.cards);
      v[at_.stacks + place] = float(stack(round, seat));
      v[at_.hands + place] = player.hands;
      v[at_.bets + place] = float(player.staked);
      v[at_.insurance + place] = float(player.insurance);
    }
    put(v + at_.unseen, round.unseen);
    v[at_.seat + observer] = v[at_.phase + round.phase] = 1;
  }

 private:
  int seats() const { return kRoom == 1 ? 1 : seats_; }
  static int own(const Round& round) { return kRoom == 1 ? 0 : round.seat; }
  static void put(float* part, const Tally& tally) { std::memcpy(part, &tally, sizeof tally); }

  Chips stack(const Round& round, int seat) const {
    return stacks_[seat] - round.players[seat].staked - round.players[seat].insurance;
  }

  static std::uint8_t draw(Round& round, Deck& deck, Player& player) {
    const std::uint8_t card = kValues[deck.draw()];
    --round.unseen[card - 1], ++player.cards[card - 1];
    return card;
  }

  static void hold(Round& round, int card) {
    round.total = round.total.with(card), ++round.hand[card - 1];
  }

  static void take_up(Round& round, int first, int second) {
    round.total = {}, round.hand = {};
    hold(round, first), hold(round, second);
  }

  static void finish(Round& round, Player& player, int score, int bets = 1) {
    player.results[player.finished++] = {std::int8_t(score), std::int8_t(bets)};
    round.points += round.total.hard - kHandPoints;
  }

  static void stand(Round& round, Player& player, int bets) {
    const int value = round.total.value();
    round.stood |= value <= 21;
    finish(round, player, value <= 21 ? value : kBust, bets);
  }

  // Twice round the table, with the dealer last.
  void deal(Round& round, Deck& deck) const {
    const std::span players(round.players, seats());
    for (Player& player : players) player.first = draw(round, deck, player);
    round.up = kValues[deck.draw()], --round.unseen[round.up - 1];
    round.points = seats() * kHandPoints;
    for (Player& player : players) {
      player.second = draw(round, deck, player);
      if (!is_natural(player.first, player.second)) continue;
      take_up(round, player.first, player.second);
      finish(round, player, kNatural);
    }
    round.hole = rules_.peek ? kValues[deck.draw()] : 0;
    offer_insurance(round, deck, 0);
  }

  // To the seats from `seat` on. Then the dealer peeks, and play begins.
  void offer_insurance(Round& round, Deck& deck, int seat) const {
    for (; round.up == kAce && seat < seats(); ++seat) {
      const Player& player = round.players[seat];
      if (player.bet < 2 || player.bet / 2 > stack(round, seat)) continue;
      round.seat = seat, round.phase = kInsurance, round.moves = 1 << kInsure | 1 << kDecline;
      return take_up(round, player.first, player.second);
    }
    round.phase = kPlaying;
    play_on(round, deck, is_natural(round.up, round.hole) ? seats() : 0);
  }

  // With the first unfinished hand from `seat` on, and after the last with the dealer's.
  void play_on(Round& round, Deck& deck, int seat) const {
    for (; seat < seats(); ++seat) {
      Player& player = round.players[seat];
      while (player.finished < player.hands) {
        if (player.hands > 1) player.second = draw(round, deck, player);
        take_up(round, player.first, player.second);
        round.seat = seat, round.moves = first_moves(round, seat);
        if (round.total.value() < 21 && round.moves != 1 << kStand) return;
        stand(round, player, 1);
      }
    }
    // The rules leave out a second card that cannot matter, but nobody sees that here.
    if (!round.hole) round.hole = kValues[deck.draw()];
    Total dealer = Total{}.with(round.up).with(round.hole);
    while (round.stood && rules_.dealer_hits(dealer)) dealer = dealer.with(kValues[deck.draw()]);
    const int score = dealer.value() > 21 ? kDealerBust : dealer.value();
    round.seat = kOver, round.dealer = is_natural(round.up, round.hole) ? kNatural : score;
  }

  unsigned first_moves(const Round& round, int seat) const {
    const Player& player = round.players[seat];
    const bool whole = player.hands == 1, covered = stack(round, seat) >= player.bet;
    const bool draws = whole || player.first != kAce || rules_.hit_split_aces;
    const bool doubles =
        covered && draws && (whole || rules_.double_after_split) && rules_.may_double(round.total);
    const bool splits = covered && player.first == player.second &&
                        player.hands < rules_.most_hands(player.first) &&
                        round.points + kHandPoints <= points_;
    return 1 << kStand | draws << kHit | doubles << kDouble | splits << kSplit |
           (whole && rules_.surrender) << kSurrender;
  }

  Rules rules_;
  int seats_, actions_;
  int points_;             // what a whole shoe has for the hands
  Numbers stacks_, bets_;  // the latter by size and then seat
  Tally shoe_{};
  struct {
    int hand, total, soft, up, dealer, cards, unseen, stacks, seat, phase, hands, active;
    int bets, insurance;
  } at_;
};

}  // namespace

std::unique_ptr<Batch> make_blackjack(const Setup& setup, std::size_t count, const DealId& seed) {
  if (setup.seats == 1) return make_loop<Blackjack<1>>(setup, count, seed);
  return make_loop<Blackjack<kMostSeats>>(setup, count, seed);
}

}  // namespace showhand::envs
