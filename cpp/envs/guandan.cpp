// 掼蛋: the twin of games/guandan/state.py, tribute.py and encoding.py.
#include "envs/shedding_env.hpp"

namespace showhand::envs::shedding {
namespace {

using namespace plays::guandan;

enum Phase : std::uint8_t { kTribute = kPlaying + 1, kReturning };
enum Verb { kPayVerb = kPlayVerb + 1, kReturnVerb };

constexpr Card kFaceUp = make_card(kThree, 3), kBigJokerCard = kCardIds - 1;
constexpr int kTen = 8;

class GuandanEnv : public Env<Guandan, kWildSlot + 1> {
 public:
  struct Round : Env::Round {
    std::array<std::uint8_t, kCardIds> gone{};
    std::array<Counts, kMostSeats> given{}, received{};
    std::array<Card, kMostSeats> sealed{};
    std::array<std::int8_t, kMostSeats> taker{};  // of each seat's gift
    std::uint8_t choosing = 0;                    // a bit for each seat that is still to choose one
  };

  explicit GuandanEnv(const Setup& setup)
      : Env(Guandan::of(setup), setup),
        leader_(int(setup.number("leader", kNobody))),
        level_cards_(setup.flag("return_level_cards")),
        last_order_(setup.get<Numbers>("last_order")),
        payers_(setup.get<Numbers>("payers")),
        rising_(setup.get<Numbers>("rising")),
        suit_(setup.feature("suit")),
        at_{setup.at("suited"), setup.at("gone"),       setup.at("level"), setup.at("phase"),
            setup.at("order"),  setup.at("last_order"), setup.at("given"), setup.at("received")} {}

  void start(Round& round, Deck& deck) const {
    round.game = &game_;
    int places[2] = {}, found = 0;
    for (int place = 0; place < Guandan::seats * kHandSize; ++place) {
      const Card card = deck.draw();
      round.give(place / kHandSize, card);
      if (card == kFaceUp) places[found++ % 2] = place;
    }
    if (last_order_.empty()) {
      round.seat = std::int8_t(
          leader_ != kNobody ? leader_ : places[(places[0] + places[1]) % 2] / kHandSize);
      return;
    }
    int jokers = 0;
    for (const auto payer : payers_)
      jokers += round.hands[payer].cards.among(bit_of(kBigJokerCard)).size();
    round.seat = std::int8_t(last_order_[0]);
    if (jokers < 2) ask(round, kTribute, payers_);
  }

  void list(const Round& round, auto visit) const {
    if (round.phase == kPlaying) return round.list(visit);
    const Rules rules = game_.rules;
    const bool pays = round.phase == kTribute;
    const Mask held = round.hands[round.seat].cards.once & ~(pays ? bit_of(rules.wild()) : 0);
    const auto holds = [&](auto card) { return (held & bit_of(Card(card))) != 0; };
    const auto offer = [&](auto is_fit) {
      bool any = false;
      for (const auto id : rising_) {
        if (const Card card = Card(id); holds(card) && is_fit(card)) {
          any = true;
          visit(plays::make_move(pays ? kPayVerb : kReturnVerb, 0, 0,
                                 plays::one_of(slot_of(rules, card)), card));
        }
      }
      return any;
    };
    if (!pays && offer([&](Card card) {
          return (level_cards_ ? rank_of(card) : rules.height(card)) <= kTen;
        }))
      return;
    const auto extreme = pays ? *std::find_if(rising_.rbegin(), rising_.rend(), holds)
                              : *std::ranges::find_if(rising_, holds);
    offer([&](Card card) { return rules.height(card) == rules.height(Card(extreme)); });
  }

  void play(Round& round, Deck& deck, const Move& move) const {
    if (round.phase != kPlaying) return seal(round, move.detail);
    const TwoDecks &hand = round.hands[round.seat].cards, before = hand;
    Env::play(round, deck, move);
    for (Mask left : {before.once ^ hand.once, before.twice ^ hand.twice}) {
      for (; left; left &= left - 1) ++round.gone[lowest_card(left)];
    }
  }

  void observe(const Round& round, float* v) const {
    Env::observe(round, v);
    const TwoDecks hand = round.hands[round.seat].cards;
    mark(v + at_.suited, hand.once);
    for (Mask left = hand.twice; left; left &= left - 1) v[at_.suited + lowest_card(left)] = 2;
    std::ranges::copy(round.gone, v + at_.gone);
    v[at_.level + game_.rules.level] = v[at_.phase + round.phase] = 1;
    for (int i = 0; i < round.outs; ++i)
      v[at_.order + place_of(round, round.order[i])] = float(i + 1);
    if (last_order_.empty()) return;
    for (std::size_t i = 0; i < last_order_.size(); ++i)
      v[at_.last_order + place_of(round, int(last_order_[i]))] = float(i + 1);
    each_seat(round, [&](int place, int seat) {
      put(v + at_.given + kWidth * place, round.given[seat]);
      put(v + at_.received + kWidth * place, round.received[seat]);
    });
  }

 protected:
  // A straight flush has its suit in `detail`, and a gift its card.
  void describe_more(const Move& move, std::int8_t* row) const {
    if (move.size ? move.kind == kStraightFlush : move.cards != 0)
      row[suit_ + suit_of(move.detail)] = 1;
  }

 private:
  // Those seats choose a card each, the lowest seat first.
  static void ask(Round& round, Phase phase, std::span<const Chips> seats) {
    for (const auto seat : seats) round.choosing = std::uint8_t(round.choosing | 1 << seat);
    round.phase = phase, round.seat = std::int8_t(std::countr_zero(round.choosing));
  }

  void seal(Round& round, Card card) const {
    round.sealed[round.seat] = card;
    round.choosing = std::uint8_t(round.choosing & (round.choosing - 1));
    if (round.choosing) return ask(round, Phase(round.phase), {});
    const std::span receivers(last_order_.data(), payers_.size());
    if (round.phase == kReturning) {
      for (const auto seat : receivers) hand_over(round, int(seat));
      round.phase = kPlaying, round.seat = round.taker[receivers[0]];
      return;
    }
    // The higher card goes to the winner.
    const auto height = [&](auto payer) { return game_.rules.height(round.sealed[payer]); };
    const bool crosses = height(payers_.back()) > height(payers_[0]);
    for (std::size_t i = 0; i < payers_.size(); ++i) {
      const auto payer = std::int8_t(payers_[i ^ crosses]), receiver = std::int8_t(receivers[i]);
      round.taker[payer] = receiver, round.taker[receiver] = payer;
      hand_over(round, payer);
    }
    ask(round, kReturning, receivers);
  }

  void hand_over(Round& round, int giver) const {
    const Card card = round.sealed[giver];
    const int taker = round.taker[giver];
    round.hands[giver].remove(game_.rules, card), --round.sizes[giver];
    round.give(taker, card);
    round.given[giver] = round.received[taker] = plays::one_of(slot_of(game_.rules, card));
  }

  int leader_;
  bool level_cards_;
  Numbers last_order_, payers_;
  Numbers rising_;  // every card, in the order of a hand
  int suit_;
  struct {
    int suited, gone, level, phase, order, last_order, given, received;
  } at_;
};

}  // namespace
}  // namespace showhand::envs::shedding

namespace showhand::envs {

std::unique_ptr<Batch> make_guandan(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<shedding::WithFeatures<shedding::GuandanEnv, 16, true>>(setup, count, seed);
}

}  // namespace showhand::envs
