#include "search/napoleon.hpp"

#include "search/napoleon_policy.hpp"
#include "search/search.hpp"

namespace showhand::tricks {
namespace {

using Round = Napoleon::Round;
using Move = Napoleon::Move;
template <class T>
using Candidates = std::vector<search::Candidate<T>>;

constexpr int kSwaps = 80, kBurials = 24, kStrains = 5, kBids = 8 * kStrains;
constexpr double kUsualPrior = 0.5;

int level_of(int bid) { return bid / kStrains + 1; }

// The lowest bid in a strain that tops `last`.
int over(int last, int strain) { return last + 1 + (strain - last + kBids - 1) % kStrains; }

struct Auction {
  int turn, bid = kPass, bidder = 0, passes = 0;

  bool open(int seats) const { return passes < seats - (bid != kPass); }
  void call(int seats, int made) {
    if (made != kPass) bid = made, bidder = turn;
    passes = made == kPass ? passes + 1 : 0, turn = (turn + 1) % seats;
  }
};

struct World : Round {
  Mask kitty = 0;  // before Napoleon takes it
};

// What the seat knows, and how a world is dealt and played out from there.
class Position {
 public:
  explicit Position(const NapoleonView& view)
      : rules(view.rules), policy{rules}, auction{view.button}, view_(view) {
    const int seats = rules.seats;
    for (const int call : view.calls) {
      require_possible(auction.open(seats) &&
                       (call == kPass || (auction.bid < call && call < kBids)));
      (call == kPass ? passed_over_ : bids_)[auction.turn] = call == kPass ? auction.bid : call;
      (call == kPass ? has_passed_ : has_bid_) |= 1 << auction.turn;
      auction.call(seats, call);
    }
    contract(round, auction);
    std::fill_n(hidden_.sizes.begin(), seats, rules.held());
    const bool burying = view.kitty && !view.buried && !view.called;
    hidden_.sizes[burying ? view.seat : seats] += kCardIds - seats * rules.held();
    for (int seat = 0; seat < seats; ++seat) {
      if (seat != round.napoleon) hidden_.barred[seat] = view.kitty;
    }
    if (view.called) replay();
    hidden_.known[view.seat].once = round.hands[view.seat] = view.hand;
    hidden_.known[seats].once = view.buried;
    require_possible(size_of(view.hand) == hidden_.sizes[view.seat]);
  }

  static void contract(Round& world, const Auction& ended) {
    if (ended.bid == kPass) return;
    world.napoleon = ended.bidder, world.level = level_of(ended.bid);
    world.trump = ended.bid % kStrains;
  }

  World sample(FastRandom& random) const {
    const auto hands = hidden_.deal(
        random, kSwaps, [&](int holder, TwoDecks cards) { return doubt(holder, cards.once); });
    World world{round, hands[rules.seats].once};
    for (int seat = 0; seat < rules.seats; ++seat) world.hands[seat] = hands[seat].once;
    if (world.called & ~world.played) rules.find_secretary(world);
    return world;
  }

  // Napoleon, who holds the kitty, buries these and names the best card that he has not seen.
  void start(Round& world, Mask buried) const {
    const Mask unseen = Napoleon::kDeck & ~world.hands[world.napoleon];
    world.hands[world.napoleon] &= ~buried;
    rules.name(world, policy.best_of(unseen, 1, world.trump));
  }

  double outcome(Round& world) const {
    search::play_out(rules, world, policy);
    return rules.payoff(world, view_.seat);
  }

  template <class T, class Evaluate>
  T best(Candidates<T> found, int budget, FastRandom& random, Evaluate evaluate) const {
    const int playouts = budget * std::min(int(found.size()), 8) / 8;
    return search::best_move(
        std::move(found), playouts, random, [&](FastRandom& luck) { return sample(luck); },
        [&](World world, const T& move, FastRandom&) { return evaluate(world, move); });
  }

  const Napoleon rules;
  const NapoleonPolicy policy;
  Auction auction;
  Round round;

 private:
  void replay() {
    rules.name(round, view_.called);
    const std::size_t seats = rules.seats, count = view_.played.size();
    require_possible(count < seats * rules.held() && count <= seats * view_.suits_led.size());
    for (std::size_t at = 0; at <= count; ++at) {
      if (at == count - count % seats && view_.forced & view_.called) rules.play(round, {0});
      if (at == count) break;
      const int seat = round.turn, led = view_.suits_led[at / seats];
      const Mask card = bit_of(view_.played[at]);
      require_possible(hidden_.out.once & card && 0 <= led && led < kSuitCount);
      if (!(card & round.forced)) hidden_.barred[seat] |= round.forced;
      if (!(card & (round.suitless() | suit_mask(led)))) {
        hidden_.barred[seat] |= suit_mask(led) & ~round.called;
      }
      if (card == round.called) round.secretary = seat;
      hidden_.out.once ^= card, played_[seat] |= card, --hidden_.sizes[seat];
      rules.play(round, {card, led});
    }
  }

  // A seat has about what its last bid needs, and not what would have topped the bid that it left.
  // Napoleon seldom buries a trump or a point, or calls his own card.
  int doubt(int holder, Mask cards) const {
    if (holder == rules.seats) {
      const Mask kept = suit_mask(round.trump) | round.suitless() | Napoleon::kPoints;
      return view_.kitty ? 5 * size_of(cards & kept) : 0;
    }
    const Mask dealt = (cards | played_[holder]) & ~view_.kitty;
    int total = holder == round.napoleon && cards & round.called ? 4 : 0;
    const auto needs = [](int bid) { return 10 * (Napoleon::kBook + level_of(bid)); };
    if (has_bid_ >> holder & 1) {
      total +=
          std::max(needs(bids_[holder]) - policy.expected(dealt, bids_[holder] % kStrains), 0) / 3;
    }
    if (has_passed_ >> holder & 1) {
      const int trump = policy.best_trump(dealt);
      total +=
          std::max(policy.expected(dealt, trump) + 3 - needs(over(passed_over_[holder], trump)),
                   0) /
          3;
    }
    return total;
  }

  const NapoleonView& view_;
  HiddenHands<Napoleon::kMostSeats + 1> hidden_{{Napoleon::kDeck, 0}};
  std::array<Mask, Napoleon::kMostSeats> played_{};
  std::array<int, Napoleon::kMostSeats> bids_{}, passed_over_{};
  int has_bid_ = 0, has_passed_ = 0;
};

}  // namespace

int napoleon_call(const NapoleonView& view, int budget, FastRandom& random) {
  const Position position(view);
  const NapoleonPolicy& policy = position.policy;
  const int seats = view.rules.seats;
  require_possible(position.auction.open(seats) && !view.kitty && !view.buried && !view.called);
  Candidates<int> found{{kPass}};
  for (int strain = 0; strain < kSuitCount + view.rules.no_trump; ++strain) {
    if (const int bid = over(position.auction.bid, strain); bid < kBids) found.push_back({bid});
  }
  return position.best(std::move(found), budget, random, [&](World& world, int call) {
    Auction auction = position.auction;
    for (auction.call(seats, call); auction.open(seats);) {
      const Mask hand = world.hands[auction.turn];
      const int trump = policy.best_trump(hand), bid = over(auction.bid, trump);
      const bool enough = policy.expected(hand, trump) >= 10 * (Napoleon::kBook + level_of(bid));
      auction.call(seats, enough && bid < kBids ? bid : kPass);
    }
    if (auction.bid == kPass) return 0.0;
    Position::contract(world, auction);
    position.start(world, policy.bury(world.hands[world.napoleon] |= world.kitty, world.trump));
    return position.outcome(world);
  });
}

Mask napoleon_burial(const NapoleonView& view, int budget, FastRandom& random) {
  const Position position(view);
  const int trump = position.round.trump;
  require_possible(size_of(view.hand) > view.rules.held() && position.round.napoleon == view.seat);
  Candidates<Mask> found{{position.policy.bury(view.hand, trump), kUsualPrior}};
  for (int i = 0; i < kBurials; ++i) {
    std::array<int, 4> leanings;
    for (int& leaning : leanings) leaning = int(random.below(160));
    const Mask cards = position.policy.bury(view.hand, trump, leanings);
    if (!std::ranges::count(found, cards, &search::Candidate<Mask>::move)) found.push_back({cards});
  }
  return position.best(std::move(found), budget, random, [&](World& world, Mask cards) {
    position.start(world, cards);
    return position.outcome(world);
  });
}

Mask napoleon_name(const NapoleonView& view, int budget, FastRandom& random) {
  const Position position(view);
  const int trump = position.round.trump;
  require_possible(view.buried && !view.called);
  const Mask unseen = Napoleon::kDeck & ~(view.hand | view.buried);
  // A card of his own leaves him alone, for a higher score, and becomes the highest of all.
  const Mask own = view.hand & ~NapoleonPolicy::best_of(view.hand, view.rules.held() - 3, trump);
  Candidates<Mask> found;
  each_card({NapoleonPolicy::best_of(unseen, 4, trump) | (unseen & kEverySuit << kAce) | own, 0},
            [&](Mask card) { found.push_back({card}); });
  return position.best(std::move(found), budget, random, [&](World& world, Mask card) {
    position.rules.name(world, card);
    return position.outcome(world);
  });
}

Move napoleon_move(const NapoleonView& view, int budget, FastRandom& random) {
  const Position position(view);
  const Round& round = position.round;
  require_possible(round.to_act() == view.seat);
  const Move usual = position.policy(position.sample(random));
  Candidates<Move> found;
  each_card({Napoleon::legal(round), 0}, [&](Mask card) {
    const bool names_suit = !round.laid && card & round.suitless();
    for (int suit = 0; suit < kSuitCount; ++suit) {
      if (!names_suit && suit != suit_in(card)) continue;
      found.push_back({{card, suit}, card == usual.card ? kUsualPrior : 0});
    }
  });
  if (position.rules.may_demand(round)) found.push_back({{0}});
  return position.best(std::move(found), budget, random, [&](World& world, Move move) {
    position.rules.play(world, move);
    return position.outcome(world);
  });
}

}  // namespace showhand::tricks
