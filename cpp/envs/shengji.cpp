// A deal of 升级 that has a banker, as games/shengji/encoding.py numbers it.
#include "envs/loop.hpp"
#include "envs/shengji_offers.hpp"

namespace showhand::envs {
namespace {

using shengji::kTrumps;
using tricks::Shengji, tricks::without;

enum Phase { kDealing, kDeclaring, kBurying, kPlaying };

template <class T>
void count(T* part, TwoDecks cards) {
  mark(part, cards.once);
  for (Mask rest = cards.twice; rest; rest &= rest - 1) part[lowest_card(rest)] = 2;
}

// 0 for none; then a level card, a pair of them, the small jokers and the big ones.
int strength(TwoDecks declared) {
  return declared.size() + (declared.once & kJokers ? 1 + tricks::suit_in(declared.once) : 0);
}

class ShengjiEnv {
 public:
  using Option = TwoDecks;  // none for a pass

  struct Round : Shengji::Round {
    std::array<TwoDecks, 4> played{};
    TwoDecks declared, kitty;
    Phase phase = kDealing;
    int declarer = 0, dealt = 0, passes = 4;
    std::array<std::array<Card, Shengji::kHeld>, 4> coming;
  };

  explicit ShengjiEnv(const Setup& setup)
      : rules_{setup.flag("throws"), setup.flag("doubling"), int(setup.number("per_attempt")),
               int(setup.number("per_card"))},
        order_{int(setup.number("level")), kTrumps, setup.flag("level_tractors")},
        banker_(int(setup.number("banker"))),
        most_follows_(int(setup.number("most_follows"))),
        during_(setup.flag("during")),
        at_{setup.at("hand"),  setup.at("kitty"),    setup.at("played"),   setup.at("trick"),
            setup.at("lacks"), setup.at("declared"), setup.at("declarer"), setup.at("banker"),
            setup.at("phase"), setup.at("level"),    setup.at("trump"),    setup.at("points")} {}

  void start(Round& round, Deck& deck) const {
    round = {};
    round.order = order_, round.banker = banker_;
    round.start(Shengji::kHeld, banker_);
    for (auto& cards : round.coming) {
      for (Card& card : cards) card = deck.draw();
    }
    hand_out(round);
    if (during_) return;
    while (round.dealt < 4 * Shengji::kHeld) hand_out(round);
    round.phase = kDeclaring;
  }

  int to_act(const Round& round) const { return round.to_act(); }

  template <class Visit>
  void list(const Round& round, Visit visit) const {
    const TwoDecks hand = round.hands[round.turn];
    if (round.phase <= kDeclaring) {
      visit(TwoDecks{});
      const bool own = round.declared.once && round.declarer == round.turn;
      const Mask shown = (hand.once & order_.level_cards()) | (hand.twice & kJokers);
      tricks::each_card({own ? shown & round.declared.once : shown, 0}, [&](Mask card) {
        if (!(card & kJokers) && !round.declared.once) visit(TwoDecks{card, 0});
        const TwoDecks pair{card, card};
        if (hand.twice & card && strength(pair) > strength(round.declared)) visit(pair);
      });
      return;
    }
    thread_local std::vector<TwoDecks> kept;
    std::vector<TwoDecks>& offers = kept;
    offers.clear();
    if (round.phase == kBurying) {
      tricks::offer_burials(round.order, hand, offers);
    } else {
      tricks::offer_plays(rules_, round, most_follows_, offers);
    }
    const auto key = [](TwoDecks cards) { return std::pair(cards.once, cards.twice); };
    std::ranges::sort(offers, {}, key);
    std::for_each(offers.begin(), std::ranges::unique(offers, {}, key).begin(), visit);
  }

  void play(Round& round, Deck& deck, TwoDecks cards) const {
    const int seat = round.turn;
    if (round.phase == kPlaying) return round.played[seat].add(rules_.play(round, cards));
    if (round.phase == kBurying) {
      round.hands[seat] = without(round.hands[seat], cards), round.kitty = cards;
      round.buried = Shengji::points_in(cards), round.phase = kPlaying;
      return;
    }
    if (cards.once) round.declared = cards, round.declarer = seat, make_trumps(round, cards.once);
    round.turn = (seat + 1) & 3;
    if (round.dealt < 4 * Shengji::kHeld) return hand_out(round);
    if (std::exchange(round.phase, kDeclaring) == kDealing) return;
    if ((round.passes = cards.once ? 3 : round.passes - 1)) return;
    for (int i = 0; i < Shengji::kKitty; ++i) {
      const Mask card = bit_of(deck.draw());
      if (!i && !round.declared.once) make_trumps(round, card);
      round.hands[banker_].add({card, 0});
    }
    round.phase = kBurying, round.turn = banker_;
  }

  void describe(const Round&, TwoDecks cards, std::int8_t* out) const { count(out, cards); }

  void observe(const Round& round, float* out) const {
    const int seat = round.turn;
    const auto place = [&](int other) { return (other - seat) & 3; };
    count(out + at_.hand, round.hands[seat]);
    out[at_.banker + place(banker_)] = out[at_.phase + round.phase] = 1;
    out[at_.level + order_.level] = out[at_.trump + round.order.trump] = 1;
    count(out + at_.declared, round.declared);
    if (round.declared.once) out[at_.declarer + place(round.declarer)] = 1;
    if (round.phase != kPlaying) return;
    if (seat == banker_) count(out + at_.kitty, round.kitty);
    for (int other = 0; other < 4; ++other) {
      count(out + at_.played + kCardIds * place(other), round.played[other]);
      for (unsigned rest = round.lacks[other]; rest; rest &= rest - 1) {
        out[at_.lacks + (kTrumps + 1) * place(other) + std::countr_zero(rest)] = 1;
      }
    }
    for (int back = 1; back <= round.laid; ++back) {
      count(out + at_.trick + kCardIds * (back - 1), round.trick[(seat - back) & 3]);
    }
    out[at_.points] = float(std::clamp(rules_.points(round), 0, 200));
  }

  void pay(const Round& round, float* rewards) const {
    const int payoff = Shengji::payoff(rules_.points(round));
    for (int seat = 0; seat < 4; ++seat)
      rewards[seat] = float(round.attacks(seat) ? payoff : -payoff);
  }

 private:
  void hand_out(Round& round) const {
    const int seat = (banker_ + round.dealt) & 3;
    round.hands[seat].add({bit_of(round.coming[seat][round.dealt++ / 4]), 0});
  }

  static void make_trumps(Round& round, Mask card) {
    round.order.trump = card & kJokers ? kTrumps : tricks::suit_in(card);
  }

  Shengji rules_;
  shengji::Order order_;
  int banker_, most_follows_;
  bool during_;
  struct {
    int hand, kitty, played, trick, lacks, declared, declarer, banker, phase, level, trump, points;
  } at_;
};

}  // namespace

std::unique_ptr<Batch> make_shengji(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<ShengjiEnv>(setup, count, seed);
}

}  // namespace showhand::envs
