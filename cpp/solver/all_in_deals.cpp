// A deal gives cards to the board and to everyone but the player to act, who is then tried with
// every hand that is left.
#include "solver/all_in_deals.hpp"

#include "base/combinations.hpp"
#include "random/fast_random.hpp"

namespace showhand::solver {
namespace {

constexpr int kAlways = 1 << 16;  // shares are whole numbers, so that their sums cancel exactly
constexpr int kDealsInTask = 2048;
constexpr int kDoublings = 7, kTries = 1 << kDoublings;

struct Hand {
  Card cards[2];
  std::uint8_t cell;  // its class

  Mask mask() const { return kCardBits.of[cards[0]] | kCardBits.of[cards[1]]; }
};

struct Classes {
  std::uint8_t of[kDeckSize][kDeckSize]{};
  Hand hands[kClasses][12]{};

  constexpr Classes() {
    int counts[kClasses]{};
    for (Card a = 0; a < kDeckSize; ++a) {
      for (Card b = 0; b < a; ++b) {
        const std::uint8_t cell = of[a][b] = of[b][a] = std::uint8_t(class_of(a, b));
        hands[cell][counts[cell]++] = {{a, b}, cell};
      }
    }
  }
};
constexpr Classes kClassTable;

// The hands with which a player takes one action.
struct Holding {
  std::array<int, kClasses> shares;
  std::vector<Hand> hands;  // those with a share
  int largest = 0, total = 0;
  int with_card[kRankCount] = {};  // the total of the hands that hold one card of this rank

  explicit Holding(const std::array<int, kClasses>& given) : shares(given) {
    if (std::ranges::max(shares) == 0) shares.fill(kAlways);
    hands.reserve(kPairCount);
    for (int cell = 0; cell < kClasses; ++cell) {
      if (shares[cell] == 0) continue;
      const Hand* const first = kClassTable.hands[cell];
      const int count = combinations_of(cell);
      hands.insert(hands.end(), first, first + count);
      largest = std::max(largest, shares[cell]);
      total += count * shares[cell];
      for (const Card card : first->cards) with_card[rank_of(card)] += count * shares[cell];
    }
    for (int& sum : with_card) sum /= kSuitCount;
  }
};

struct Play {
  std::vector<std::array<int, kClasses>> shares;  // by turn: of going all in
  std::vector<Holding> holdings;                  // by turn: for folding, then for going all in

  explicit Play(const Chart& chart) : shares(chart.size()) {
    for (std::size_t turn = 0; turn < chart.size(); ++turn) {
      std::array<int, kClasses> folds;
      for (int cell = 0; cell < kClasses; ++cell) {
        shares[turn][cell] = int(chart[turn][cell] * kAlways + 0.5);
        folds[cell] = kAlways - shares[turn][cell];
      }
      if (turn >= chart.size() / 2) continue;  // nobody acts after the last seat
      holdings.emplace_back(folds);
      holdings.emplace_back(shares[turn]);
    }
  }
};

class Dealer {
 public:
  Dealer(const AllIn& game, const Play& play, int turn, const DealId& seed)
      : game_(game), play_(play), seat_(seat_of(turn)), before_(turn ^ 1 << seat_), random_(seed) {
    for (int seat = 0; seat < seat_; ++seat) {
      earlier_.push_back({seat, &play.holdings[2 * turn_of(seat, turn) + (turn >> seat & 1)]});
    }
    // Narrow ranges go first, while their cards are still there: the weights then vary least.
    std::ranges::stable_sort(earlier_, {}, [](const auto& pair) { return pair.second->total; });
  }

  void deal(Tally& tally) {
    dealt_ = 0;
    const double chance = deal_earlier();
    if (chance == 0) return;
    Seats with = before_ | 1 << seat_, without = before_;
    for (int seat = seat_ + 1; seat < game_.seats(); ++seat) {
      const Card a = draw(), b = draw();
      hands_[seat] = kCardBits.of[a] | kCardBits.of[b];
      const int cell = kClassTable.of[a][b], luck = int(random_.next() % kAlways);
      with |= Seats(luck < play_.shares[turn_of(seat, with)][cell]) << seat;
      without |= Seats(luck < play_.shares[turn_of(seat, without)][cell]) << seat;
    }
    Mask board = 0;
    for (int i = 0; i < 5; ++i) board |= kCardBits.of[draw()];
    try_every_hand(board, with, without, chance / choose(size_of(kFullDeck ^ dealt_), 2), tally);
  }

 private:
  Card draw() {
    for (;;) {
      const Card card = Card(random_.below(kDeckSize));
      if (dealt_ & kCardBits.of[card]) continue;
      dealt_ |= kCardBits.of[card];
      return card;
    }
  }

  // Gives those who have acted hands from their ranges, and returns the weight of that deal, whose
  // mean is the chance of the turn.
  double deal_earlier() {
    Card cards[2 * kMostSeats];
    std::uint8_t cells[choose(2 * kMostSeats, 2)];  // of each two of those cards
    int card_count = 0, cell_count = 0;
    double chance = 1;
    for (const auto& [seat, holding] : earlier_) {
      int left = holding->total;
      for (int i = 0; i < card_count; ++i) left -= holding->with_card[rank_of(cards[i])];
      for (int i = 0; i < cell_count; ++i) left += holding->shares[cells[i]];
      const Hand* const hand = left ? draw_from(*holding) : nullptr;
      if (!hand) return 0;
      // The deals that find a hand also stand for those that run out of tries.
      double misses = 1 - left / (double(holding->largest) * double(holding->hands.size()));
      for (int i = 0; i < kDoublings && misses > 1e-30; ++i) misses *= misses;
      chance *= left / (double(kAlways) * choose(kDeckSize - card_count, 2) * (1 - misses));
      dealt_ |= hands_[seat] = hand->mask();
      for (const Card card : hand->cards) {
        for (int i = 0; i < card_count; ++i) cells[cell_count++] = kClassTable.of[card][cards[i]];
        cards[card_count++] = card;
      }
    }
    return chance;
  }

  const Hand* draw_from(const Holding& holding) {
    for (int i = 0; i < kTries; ++i) {
      std::uint64_t word = random_.next();
      const Hand& hand = holding.hands[take_digit(word, holding.hands.size())];
      const bool is_taken = int(take_digit(word, holding.largest)) < holding.shares[hand.cell];
      if (is_taken && !(hand.mask() & dealt_)) return &hand;
    }
    return nullptr;
  }

  void try_every_hand(Mask board, Seats with, Seats without, double weight, Tally& tally) const {
    Strengths strengths{};
    for (Seats rest = (with | without) ^ 1 << seat_; rest; rest &= rest - 1) {
      const int seat = std::countr_zero(rest);
      strengths[seat] = poker_strength(board | hands_[seat]);
    }
    Strength rivals[kMostSeats];
    int rival_count = 0;
    for (Seats rest = with ^ 1 << seat_; rest; rest &= rest - 1) {
      rivals[rival_count++] = strengths[std::countr_zero(rest)];
    }

    // The gain depends only on a hand's step: two for each rival beaten, and one for each tied.
    const auto step = [&](Strength strength) {
      int steps = 0;
      for (int i = 0; i < rival_count; ++i)
        steps += (strength > rivals[i]) + (strength >= rivals[i]);
      return steps;
    };
    double gains[2 * kMostSeats];
    const double folded = game_.payoff(seat_, without, strengths);
    const auto note = [&](Strength strength) {
      strengths[seat_] = strength;
      gains[step(strength)] = weight * (game_.payoff(seat_, with, strengths) - folded);
    };
    note(1);
    for (int i = 0; i < rival_count; ++i) note(rivals[i]), note(rivals[i] + 1);

    // First by ranks alone, which is one evaluation for up to 16 hands.
    const Mask left = kFullDeck ^ dealt_;
    Mask suits[kRankCount], one[kRankCount];
    int counts[kRankCount];
    for (int rank = 0; rank < kRankCount; ++rank) {
      suits[rank] = left >> rank & kEverySuit;
      one[rank] = (suits[rank] & (0 - suits[rank])) << rank;
      counts[rank] = total_size(suits[rank]);
    }
    double plain[kRankCount][kRankCount];
    const auto by_ranks = [&](Mask hand) {
      return gains[rival_count ? step(strength_of_ranks(board | hand)) : 0];
    };
    const auto add = [&](int cell, int count, double gain) {
      tally.chance[cell] += count * weight;
      tally.gain[cell] += count * gain;
    };
    for (int high = 0; high < kRankCount; ++high) {
      if (counts[high] == 0) continue;
      for (int low = 0; low < high; ++low) {
        if (counts[low] == 0) continue;
        const double gain = plain[high][low] = by_ranks(one[high] | one[low]);
        const int suited = total_size(suits[high] & suits[low]);
        add(class_of(high, low, true), suited, gain);
        add(class_of(high, low, false), counts[high] * counts[low] - suited, gain);
      }
      if (counts[high] == 1) continue;
      const Mask rest = suits[high] << high ^ one[high];
      plain[high][high] = by_ranks(one[high] | (rest & (0 - rest)));
      add(class_of(high, high, false), counts[high] * (counts[high] - 1) / 2, plain[high][high]);
    }

    // Then the hands that make a flush are put right.
    const Mask sizes = suit_sizes(board), three_up = (sizes + 5 * kEverySuit) & 8 * kEverySuit;
    if (!three_up || rival_count == 0) return;
    const int shift = std::countr_zero(three_up) - 3, on_board = int(sizes >> shift & 7);
    const Mask suit = Mask{kAllRanks} << shift;
    for_each_subset(on_board == 3 ? left & suit : left, 2, [&](Mask hand) {
      if (on_board == 4 && !(hand & suit)) return;
      const Card a = lowest_card(hand), b = lowest_card(hand & (hand - 1));
      tally.gain[kClassTable.of[a][b]] += gains[step(poker_strength(board | hand))] -
                                          plain[rank_of(std::max(a, b))][rank_of(std::min(a, b))];
    });
  }

  const AllIn& game_;
  const Play& play_;
  const int seat_;
  const Seats before_;
  FastRandom random_;
  std::vector<std::pair<int, const Holding*>> earlier_;
  Mask dealt_ = 0, hands_[kMostSeats] = {};
};

}  // namespace

std::vector<Tally> sample_turns(const AllIn& game, const Chart& chart,
                                const std::vector<int>& deals, std::uint32_t stream,
                                const Workers& workers) {
  const Play play(chart);
  std::vector<std::pair<int, int>> tasks;  // a turn, and how many of its deals
  for (int turn = 1; turn < game.turns(); ++turn) {
    for (int left = deals[turn]; left > 0; left -= kDealsInTask) {
      tasks.push_back({turn, std::min(left, kDealsInTask)});
    }
  }
  std::vector<Tally> parts(tasks.size()), tallies(game.turns());
  workers.run(tasks.size(), [&](std::size_t task, int) {
    Dealer dealer(game, play, tasks[task].first, {{}, stream, task});
    for (int i = 0; i < tasks[task].second; ++i) dealer.deal(parts[task]);
  });
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    const int turn = tasks[task].first;
    for (int cell = 0; cell < kClasses; ++cell) {
      tallies[turn].chance[cell] += parts[task].chance[cell] / deals[turn];
      tallies[turn].gain[cell] += parts[task].gain[cell] / deals[turn];
    }
  }
  return tallies;
}

}  // namespace showhand::solver
