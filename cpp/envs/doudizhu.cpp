// 斗地主: the twin of games/doudizhu/state.py and encoding.py.
#include <array>

#include "envs/loop.hpp"
#include "games/doudizhu/lister.hpp"

namespace showhand::envs {
namespace {

using namespace plays;
using namespace plays::doudizhu;

constexpr int kSeats = 3, kDealt = 17, kKitty = 3, kTopBid = 3, kRecent = 15, kNobody = -1;
constexpr Number kPass = 0;

constexpr int left_of(int seat) { return seat == kSeats - 1 ? 0 : seat + 1; }

constexpr auto kCardCounts = [] {
  std::array<Counts, kDeckSize + 2> counts{};
  for (int card = 0; card < kDeckSize + 2; ++card) {
    counts[card] = one_of(plays::height_of(Card(card)));
  }
  return counts;
}();

// Writes a part of 15, two heights at a time.
void spread(float* part, Counts cards) {
  static constexpr auto kPairs = [] {
    std::array<std::array<float, 2>, 256> pairs{};
    for (int byte = 0; byte < 256; ++byte) pairs[byte] = {float(byte & 15), float(byte >> 4)};
    return pairs;
  }();
  for (int height = 0; height < kBigJoker; height += 2, cards >>= 8) {
    std::memcpy(part + height, &kPairs[cards & 255], sizeof kPairs[0]);
  }
  part[kBigJoker] = kPairs[cards][0];
}

// The encoding's plays, by number and by their cards. Without `any_kickers`, no two have the same.
class Moves {
 public:
  struct Move {
    Counts cards;
    Brief brief;
  };

  explicit Moves(const Numbers& cards) : moves_(cards.size()), rows_(cards.size()) {
    if (cards.size() > kSlots / 2) throw ShowhandError("the game has too many plays");
    for (std::size_t number = 0; number < cards.size(); ++number) {
      spread(rows_[number].counts, moves_[number].cards = cards[number]);
      if (cards[number]) numbers_[slot(cards[number])] = Number(number);
    }
    Counts pack = 0;
    for (const Counts card : kCardCounts) pack += card;
    Lister(pack, false, [&](const Brief& brief, Counts main, Counts attached) {
      const Number number = numbers_[slot(main + attached)];
      if (number == kPass) throw ShowhandError("a play has no action number");
      moves_[number].brief = brief;
      if (is_simple(brief)) simple_[simple_slot(brief, attached)] = number;
    }).leads();
  }

  const Move& operator[](int number) const { return moves_[number]; }
  Number number(const Brief& brief, Counts main, Counts attached) const {
    return is_simple(brief) ? simple_[simple_slot(brief, attached)]
                            : numbers_[slot(main + attached)];
  }
  void write(float* part, int number) const {
    std::memcpy(part, rows_[number].counts, sizeof Row::counts);
  }

 private:
  static constexpr std::size_t kSlots = 1 << 16;
  static constexpr int kSizes = kDealt + kKitty + 1;
  struct alignas(64) Row {
    float counts[kHeights];
  };

  // Nearly all the plays that come up have at most one attachment. Their table stays in the cache.
  static bool is_simple(const Brief& brief) {
    return brief.kind < kPlaneWithSolos || brief.kind >= kBomb;
  }
  static int simple_slot(const Brief& brief, Counts attached) {
    const int detail = attached ? lowest_height(attached) : brief.size;
    return (brief.kind * kSizes + detail) * kHeights + brief.strength;
  }

  // Where those cards are in the hash table, or else would go.
  std::size_t slot(Counts cards) const {
    std::size_t at = cards * 0x9E3779B97F4A7C15 >> 48;
    while (moves_[numbers_[at]].cards != cards && numbers_[at] != kPass) at = (at + 1) % kSlots;
    return at;
  }

  std::vector<Move> moves_;
  std::vector<Row> rows_;
  std::vector<Number> numbers_ = std::vector<Number>(kSlots, kPass);
  std::array<Number, (kRocket + 1) * kSizes * kHeights> simple_{};
};

class Doudizhu {
  struct Player {
    Counts hand, played;
    std::uint8_t cards, plays, bid;
    bool passed;  // in the bidding
  };

 public:
  struct Round {
    Player players[kSeats];
    Counts kitty;
    int seat, landlord, leader;  // the last made the play to beat, or during the bidding the bid
    int calls, bid, doublings;
    Number to_beat;
    std::array<Number, kRecent> recent;  // newest first
  };

  explicit Doudizhu(const Setup& setup)
      : moves_(setup.get<Numbers>("action_cards")),
        most_legal_(setup.number("most_legal")),
        first_bid_(int(setup.number("first_bid"))),
        button_(int(setup.number("button"))),
        stake_(setup.number("stake")),
        rebid_(setup.flag("rebid")),
        forced_(setup.flag("forced")),
        spring_(setup.flag("spring")),
        at_{setup.at("hand"),     setup.at("kitty"),  setup.at("played"), setup.at("to_beat"),
            setup.at("leader"),   setup.at("recent"), setup.at("cards"),  setup.at("button"),
            setup.at("landlord"), setup.at("bids"),   setup.at("passed"), setup.at("bid"),
            setup.at("doublings")} {}

  std::size_t most_legal() const { return most_legal_; }
  int to_act(const Round& round) const { return round.seat; }
  void prefetch(const Round& round) const { fetch(&round, sizeof round); }

  void start(Round& round, Deck& deck) const {
    round = {};
    round.seat = round.leader = left_of(button_), round.landlord = kNobody;
    for (Player& player : round.players) player.hand = draw(deck, player.cards = kDealt);
  }

  Number* list(Round& round, Number* out) const {
    if (round.landlord == kNobody) {
      *out++ = kPass;
      for (int bid = round.bid; bid < kTopBid; ++bid) *out++ = Number(first_bid_ + bid);
      return out;
    }
    // The lister's order is that of the numbers except among attachments, so few plays move.
    Number* const first = out;
    Lister lister(round.players[round.seat].hand, false,
                  [&](const Brief& brief, Counts main, Counts attached) {
                    const Number number = moves_.number(brief, main, attached);
                    Number* place = out++;
                    for (; place != first && place[-1] > number; --place) *place = place[-1];
                    *place = number;
                  });
    if (round.to_beat == kPass) {
      lister.leads();
    } else {
      *out++ = kPass;
      lister.answers(moves_[round.to_beat].brief);
    }
    return out;
  }

  void play(Round& round, Deck& deck, int action) const {
    if (round.landlord == kNobody) return call(round, deck, action ? action - first_bid_ + 1 : 0);
    const int seat = round.seat;
    round.seat = left_of(seat);
    const auto earlier = round.recent;
    std::memcpy(&round.recent[1], &earlier[0], sizeof earlier - sizeof earlier[0]);
    round.recent[0] = Number(action);
    if (action == kPass) {
      if (round.leader == round.seat) round.to_beat = kPass;
      return;
    }
    const auto& [cards, brief] = moves_[action];
    Player& player = round.players[seat];
    player.hand -= cards, player.played += cards, ++player.plays;
    player.cards = std::uint8_t(player.cards - brief.size);
    round.leader = seat, round.to_beat = Number(action);
    round.doublings += brief.kind >= kBomb;
    if (!player.hand) round.seat = kOver;
  }

  void pay(const Round& round, float* rewards) const {
    if (round.landlord == kNobody) return void(std::fill_n(rewards, kSeats, 0.0f));
    const auto plays = [&](int place) {
      return round.players[(round.landlord + place) % kSeats].plays;
    };
    const bool sprung = spring_ && (plays(1) + plays(2) == 0 || plays(0) == 1);
    const Chips amount = stake_ * round.bid << (round.doublings + sprung);
    const Chips share = round.leader == round.landlord ? amount : -amount;
    std::fill_n(rewards, kSeats, float(-share));
    rewards[round.landlord] = float(2 * share);
  }

  void observe(const Round& round, float* v) const {
    spread(v + at_.hand, round.players[round.seat].hand);
    spread(v + at_.kitty, round.kitty);
    moves_.write(v + at_.to_beat, round.to_beat);
    float* const recent = v + at_.recent;
    for (int age = 0; age < kRecent; ++age) {
      moves_.write(recent + kHeights * age, round.recent[age]);
    }
    const int leader = round.to_beat == kPass ? kNobody : round.leader;
    for (int place = 0, seat = round.seat; place < kSeats; ++place, seat = left_of(seat)) {
      const Player& player = round.players[seat];
      spread(v + at_.played + kHeights * place, player.played);
      v[at_.cards + place] = player.cards;
      v[at_.bids + place] = player.bid;
      v[at_.passed + place] = player.passed;
    }
    // Without a branch, which could not be predicted: kNobody writes a 0.
    const auto point = [&](int part, int seat) {
      v[part + (seat - round.seat + 2 * kSeats) % kSeats] = float((seat + kSeats) / kSeats);
    };
    point(at_.leader, leader), point(at_.button, button_), point(at_.landlord, round.landlord);
    v[at_.bid] = float(round.bid);
    v[at_.doublings] = float(round.doublings);
  }

 private:
  static Counts draw(Deck& deck, int count) {
    Counts cards = 0;
    for (; count; --count) cards += kCardCounts[deck.draw()];
    return cards;
  }

  // A bid of 0 is a pass.
  void call(Round& round, Deck& deck, int bid) const {
    Player& player = round.players[round.seat];
    if (bid) player.bid = std::uint8_t(round.bid = bid), round.leader = round.seat;
    if (!bid) player.passed = true;
    round.seat = left_of(round.seat);
    const bool contested = rebid_ && round.bid && round.leader != round.seat;
    if (bid < kTopBid && (++round.calls < kSeats || contested)) return;
    if (!round.bid && !forced_) {
      round.seat = kOver;
      return;
    }
    round.seat = round.landlord = round.leader, round.bid = std::max(round.bid, 1);
    Player& landlord = round.players[round.landlord];
    landlord.hand += round.kitty = draw(deck, kKitty), landlord.cards += kKitty;
  }

  Moves moves_;
  std::size_t most_legal_;
  int first_bid_, button_;
  Chips stake_;
  bool rebid_, forced_, spring_;
  struct {
    int hand, kitty, played, to_beat, leader, recent, cards, button, landlord, bids, passed;
    int bid, doublings;
  } at_;
};

}  // namespace

std::unique_ptr<Batch> make_doudizhu(const Setup& setup, std::size_t count, const DealId& seed) {
  return make_loop<Doudizhu>(setup, count, seed);
}

}  // namespace showhand::envs
