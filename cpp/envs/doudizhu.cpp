// 斗地主: the twin of games/doudizhu/state.py, bidding.py and encoding.py.
#include <unordered_map>

#include "envs/shedding_env.hpp"

namespace showhand::envs::shedding {
namespace {

using namespace plays;
using namespace plays::doudizhu;

enum Phase : std::uint8_t { kBidding = kPlaying + 1, kDoubling };
enum Verb { kBidVerb = kPlayVerb + 1, kCallVerb, kRobVerb, kDoubleVerb, kOpenVerb };

constexpr int kSeats = Doudizhu::seats, kDealt = 17, kKitty = 3, kTopBid = 3, kRecent = 15;
constexpr Number kPass = 0;

// All the rules, and the parts of an observation that every variant has.
class DoudizhuEnv : public Env<Doudizhu, kHeights> {
 public:
  // During the bidding, `leader` has the highest bid, or else spoke first.
  struct Round : Env::Round {
    Counts kitty = 0;
    std::array<std::uint8_t, kSeats> bids{}, declined{};
    std::uint8_t calls = 0;
    bool opened = false;
  };

  explicit DoudizhuEnv(const Setup& setup)
      : Env(Doudizhu::of(setup), setup),
        button_(int(setup.number("button"))),
        most_doublings_(int(std::bit_width(std::uint64_t(game_.max_multiplier - 1)))),
        rob_(setup.flag("rob")),
        rebid_(setup.flag("rebid")),
        forced_(setup.flag("forced")),
        doubling_(setup.flag("doubling")),
        open_hand_(setup.flag("open_hand")),
        wilds_(setup.get<Numbers>("wilds")),
        at_{setup.at("kitty"),  setup.at("button"), setup.at("landlord"), setup.at("bids"),
            setup.at("passed"), setup.at("bid"),    setup.at("doublings")} {}

  void start(Round& round, Deck& deck) const {
    round.game = &game_, round.phase = kBidding;
    round.seat = round.leader = std::int8_t(round.after(button_));
    round.tally.landlord = kNobody, round.tally.bid = 0;
    if (!wilds_.empty()) deck.roll(wilds_.size());
    for (int seat = 0; seat < kSeats; ++seat)
      round.hands[seat] = draw(deck, round.sizes[seat] = kDealt);
  }

  void list(const Round& round, auto visit) const {
    if (round.phase == kPlaying) {
      round.list(visit);
      if (open_hand_ && !round.opened && !round.plays[round.tally.landlord]) visit(say(kOpenVerb));
      return;
    }
    visit(say(kPassVerb));
    if (round.phase == kDoubling) return visit(say(kDoubleVerb));
    if (rob_) return visit(say(round.tally.bid ? kRobVerb : kCallVerb));
    for (int bid = round.tally.bid + 1; bid <= kTopBid; ++bid) visit(say(kBidVerb, bid));
  }

  void play(Round& round, Deck& deck, const Move& move) const {
    if (round.phase == kBidding) return call(round, deck, move);
    if (round.phase == kDoubling) return choose_double(round, move.kind == kDoubleVerb);
    if (move.size || move.kind == kPassVerb) return Env::play(round, deck, move);
    round.opened = true, ++round.tally.doublings;
  }

  void pay(const Round& round, float* rewards) const {
    if (round.tally.landlord != kNobody) Env::pay(round, rewards);
  }

  void observe(const Round& round, float* v) const {
    Env::observe(round, v);
    put(v + at_.kitty, round.kitty);
    each_seat(round, [&](int place, int seat) {
      v[at_.bids + place] = round.bids[seat];
      v[at_.passed + place] = round.declined[seat];
    });
    point(round, v + at_.button, button_);
    point(round, v + at_.landlord, std::max<int>(round.tally.landlord, 0), round.phase != kBidding);
    v[at_.bid] = round.tally.bid;
    v[at_.doublings] = float(std::min<int>(round.tally.doublings, most_doublings_));
  }

 private:
  static Counts draw(Deck& deck, int count) {
    Counts cards = 0;
    for (; count; --count) Doudizhu::add(cards, deck.draw());
    return cards;
  }

  void call(Round& round, Deck& deck, const Move& move) const {
    Doudizhu::Tally& tally = round.tally;
    if (move.kind == kPassVerb) {
      round.declined[round.seat] = true;
    } else {
      round.bids[round.seat] = tally.bid = std::uint8_t(std::max(move.strength, 1));
      round.leader = round.seat;
      if (move.kind == kRobVerb) ++tally.doublings;
    }
    ++round.calls;
    round.seat = std::int8_t(next_to_speak(round));
    if (round.seat != kNobody || (!tally.bid && !forced_)) return;
    tally.landlord = round.leader, tally.bid = std::max<std::uint8_t>(tally.bid, 1);
    round.hands[tally.landlord] += round.kitty = draw(deck, kKitty);
    round.sizes[tally.landlord] = kDealt + kKitty;
    if (!wilds_.empty()) tally.wild = std::uint16_t(wilds_[deck.rolled()]);
    round.phase = doubling_ ? std::uint8_t{kDoubling} : std::uint8_t{kPlaying};
    round.seat = doubling_ ? std::int8_t{0} : tally.landlord;
  }

  int next_to_speak(const Round& round) const {
    int next = round.after(round.seat);
    if (round.tally.bid == kTopBid) return kNobody;
    if (round.calls < kSeats) return next;
    if (!rob_) return rebid_ && round.tally.bid && round.leader != next ? next : kNobody;
    // Whoever called first may rob back, once.
    if (round.calls > kSeats || !round.tally.doublings) return kNobody;
    while (!round.bids[next]) next = round.after(next);
    return next;
  }

  static void choose_double(Round& round, bool doubles) {
    round.tally.doubled = std::uint8_t(round.tally.doubled | doubles << round.seat);
    if (++round.seat == kSeats) round.phase = kPlaying, round.seat = round.tally.landlord;
  }

  int button_, most_doublings_;
  bool rob_, rebid_, forced_, doubling_, open_hand_;
  Numbers wilds_;  // the wild heights for each number that the deck may roll
  struct {
    int kitty, button, landlord, bids, passed, bid, doublings;
  } at_;
};

class HouseEnv : public DoudizhuEnv {
 public:
  explicit HouseEnv(const Setup& setup)
      : DoudizhuEnv(setup),
        at_{setup.at("phase"), setup.at("wild"), setup.at("doubled"), setup.at("showing")} {}

  void observe(const Round& round, float* v) const {
    DoudizhuEnv::observe(round, v);
    v[at_.phase + round.phase] = 1;
    for (unsigned wild = round.tally.wild; wild; wild &= wild - 1)
      v[at_.wild + std::countr_zero(wild)] = 1;
    if (round.opened) put(v + at_.showing, round.hands[round.tally.landlord]);
    if (round.phase != kPlaying) return;  // until then, who doubled is a secret
    each_seat(round, [&](int place, int seat) {
      v[at_.doubled + place] = round.tally.doubled >> seat & 1;
    });
  }

 protected:
  // That of a bomb with wild cards is negative.
  static int strength(const Move& move) {
    return move.strength + (move.kind == kBomb ? kBombTier : 0);
  }

 private:
  struct {
    int phase, wild, doubled, showing;
  } at_;
};

// The encoding's plays, by number and by their cards. Without `any_kickers`, no two have the same.
class Moves {
 public:
  struct alignas(64) Row {
    float counts[kHeights];
  };

  explicit Moves(const Numbers& cards) : moves_(cards.size()), rows_(cards.size()) {
    for (std::size_t number = 0; number < cards.size(); ++number) {
      spread<kHeights>(rows_[number].counts, cards[number]);
      numbers_.emplace(cards[number], Number(number));
    }
    Counts pack = 0;
    for (Card card = 0; card < kCardIds; ++card) Doudizhu::add(pack, card);
    Lister(pack, false, [&](const Brief& brief, Counts main, Counts attached) {
      const Move move = make_move(brief.kind, brief.strength, brief.size, main + attached);
      const Number number = numbers_.at(move.cards);
      moves_[number] = move;
      if (const int at = slot(move); at != kRare) common_[at] = number;
    }).leads();
  }

  const Move& operator[](int number) const { return moves_[number]; }
  const Row* rows() const { return rows_.data(); }
  Number number(const Move& move) const {
    const int at = slot(move);
    return at != kRare ? common_[at] : numbers_.find(move.cards)->second;
  }

 private:
  static constexpr int kSizes = kDealt + kKitty + 1, kRare = -1;
  static constexpr int kSimple = (kRocket + 1) * kSizes * kHeights;

  // Nearly all the plays that come up have at most two attachments. Their table stays in the cache.
  static int slot(const Move& move) {
    const int kind = move.kind, top = move.strength;
    if (kind < kPlaneWithSolos || kind >= kBomb) {
      const bool carries = kind == kTrioWithSolo || kind == kTrioWithPair;
      const int detail = carries ? lowest_height(move.cards - 3 * one_of(top)) : move.size;
      return (kind * kSizes + detail) * kHeights + top;
    }
    const bool is_plane = kind < kQuadWithSolos;
    if (is_plane && move.size > 2 * kForms[kind].cards_a_rank()) return kRare;
    const Counts attached =
        move.cards - (is_plane ? 3 * (one_of(top) + one_of(top - 1)) : 4 * one_of(top));
    const int stem = (kind - kPlaneWithSolos) * kHeights + top,
              highest = (63 - std::countl_zero(attached)) / 4;
    return kSimple + (stem * kHeights + lowest_height(attached)) * kHeights + highest;
  }

  std::vector<Move> moves_;
  std::vector<Row> rows_;
  std::unordered_map<Counts, Number> numbers_;
  std::array<Number, kSimple + (kBomb - kPlaneWithSolos) * kHeights * kHeights * kHeights>
      common_{};
};

// Without house rules, every action has a number of its own.
class NumberedEnv : public DoudizhuEnv {
  static constexpr unsigned kRing = 16;

 public:
  struct Round : DoudizhuEnv::Round {
    std::array<Number, kRing> recent{};  // a ring, which grows downwards
    std::uint8_t newest = 0;
  };

  explicit NumberedEnv(const Setup& setup)
      : DoudizhuEnv(setup),
        moves_(setup.get<Numbers>("action_cards")),
        most_legal_(setup.number("most_legal")),
        first_bid_(int(setup.number("first_bid"))),
        at_recent_(setup.at("recent")) {}

  std::size_t most_legal() const { return most_legal_; }
  void start(Round& round, Deck& deck) const { round = {}, DoudizhuEnv::start(round, deck); }

  Number* list(const Round& round, Number* out) const {
    if (round.phase == kBidding) {
      DoudizhuEnv::list(round, [&](const Move& move) {
        *out++ = move.strength ? Number(first_bid_ + move.strength - 1) : kPass;
      });
      return out;
    }
    // The lister's order is that of the numbers except among attachments, so few plays move.
    Number* const first = out;
    round.list([&](const Move& move) {
      const Number number = moves_.number(move);
      Number* place = out++;
      for (; place != first && place[-1] > number; --place) *place = place[-1];
      *place = number;
    });
    return out;
  }

  void play(Round& round, Deck& deck, int action) const {
    if (round.phase == kBidding)
      return DoudizhuEnv::play(round, deck,
                               action ? say(kBidVerb, action - first_bid_ + 1) : say(kPassVerb));
    round.recent[--round.newest % kRing] = Number(action);
    Env::play(round, deck, moves_[action]);
  }

  void observe(const Round& round, float* v) const {
    DoudizhuEnv::observe(round, v);
    float* const recent = v + at_recent_;
    const Moves::Row* const rows = moves_.rows();
    for (unsigned age = 0, newest = round.newest; age < kRecent; ++age) {
      const Moves::Row& row = rows[round.recent[(newest + age) % kRing]];
      std::memcpy(recent + kHeights * age, row.counts, sizeof row.counts);
    }
  }

 private:
  Moves moves_;
  std::size_t most_legal_;
  int first_bid_, at_recent_;
};

}  // namespace
}  // namespace showhand::envs::shedding

namespace showhand::envs {

std::unique_ptr<Batch> make_doudizhu(const Setup& setup, std::size_t count, const DealId& seed) {
  using namespace shedding;
  return setup.feature_width ? make_loop<WithFeatures<HouseEnv, kRecent, false>>(setup, count, seed)
                             : make_loop<NumberedEnv>(setup, count, seed);
}

}  // namespace showhand::envs
