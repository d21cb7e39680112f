#include "odds/frequencies.hpp"

#include <cstring>
#include <map>

#include "base/combinations.hpp"
#include "base/errors.hpp"
#include "simd/deal_rows.hpp"
#include "simd/kernel.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {
namespace {

// Collects weighted hands and scores them a block at a time.
class alignas(64) Tally {
 public:
  Tally(const Ranking& ranking, int cards, int board)
      : ranking_(&ranking), cards_(cards), board_(board) {}

  // Each pointer must have eight readable bytes, all of them card ids.
  void add(const Card* own, const Card* shared, std::uint64_t weight) {
    std::memcpy(own_ + size_ * cards_, own, 8);
    std::memcpy(shared_ + size_ * board_, shared, 8);
    weights_[size_] = weight;
    if (++size_ == simd::kMostRows) flush();
  }

  const Counts& counts() { return flush(), counts_; }

 private:
  void flush() {
    if (size_ == 0) return;
    const std::size_t padded = pieces(size_, simd::kRowStep) * simd::kRowStep;
    for (std::size_t row = size_; row < padded; ++row) {
      std::copy_n(own_, cards_, own_ + row * cards_);
      std::copy_n(shared_, board_, shared_ + row * board_);
    }
    Strength strengths[simd::kMostRows];
    if (!score_block(*ranking_, {padded, {own_, cards_}, {shared_, board_}}, strengths)) {
      throw std::logic_error("the ranking refused a hand of its own deck");
    }
    for (std::size_t row = 0; row < size_; ++row) {
      counts_[ranking_->category(strengths[row])] += weights_[row];
    }
    size_ = 0;
  }

  const Ranking* ranking_;
  int cards_, board_;
  std::size_t size_ = 0;
  Card own_[8 * simd::kMostRows + simd::kOverread]{},
      shared_[8 * simd::kMostRows + simd::kOverread]{};
  std::uint64_t weights_[simd::kMostRows];
  Counts counts_{};
};

Counts total(std::vector<Tally>& tallies) {
  Counts sum{};
  for (Tally& tally : tallies) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += tally.counts()[i];
  }
  return sum;
}

// What a hand holds of one suit, or of the jokers, and in how many ways.
struct Holding {
  Card cards[8];  // as clubs
  int size;
  std::uint64_t ways;
};

void list_holdings(Mask rest, int copies, int most, Holding so_far, std::vector<Holding>& all) {
  if (!rest) return all.push_back(so_far);
  const std::uint64_t ways = so_far.ways;
  for (int taken = 0;; ++taken) {
    so_far.ways = ways * choose(copies, taken);
    list_holdings(rest & (rest - 1), copies, most, so_far, all);
    if (taken == copies || so_far.size == most) break;
    so_far.cards[so_far.size++] = lowest_card(rest);
  }
}

// No category depends on which suit is which. So the four suits take holdings in falling order of
// their place in one list, and each such hand stands for all its distinct rearrangements.
Counts count_pooled(const Ranking& ranking, int cards, const Workers& workers) {
  const Shape& shape = ranking.shape();
  std::vector<Holding> suits, jokers;
  list_holdings(suit_ranks(shape.deck, 0), shape.copies, cards, {{}, 0, 1}, suits);
  list_holdings(shape.deck & kJokers, shape.copies, cards, {{}, 0, 1}, jokers);
  std::ranges::stable_sort(suits, {}, &Holding::size);
  std::vector<std::size_t> starts;  // of each size
  for (int size = 0; size <= cards + 1; ++size) {
    starts.push_back(std::ranges::lower_bound(suits, size, {}, &Holding::size) - suits.begin());
  }

  std::vector<Tally> tallies(workers.threads, Tally(ranking, cards, 0));
  workers.run(suits.size(), [&](std::size_t first, int worker) {
    const auto fill = [&](auto& self, Holding hand, int suit, std::size_t place,
                          int equal) -> void {
      for (int i = 0; i < suits[place].size; ++i) {
        hand.cards[hand.size++] = Card(suits[place].cards[i] + suit);
      }
      hand.ways = hand.ways * suits[place].ways * (suit + 1) / equal;
      if (suit == kSuitCount - 1) return tallies[worker].add(hand.cards, hand.cards, hand.ways);
      const int left = cards - hand.size, fewest = int(pieces(left, kSuitCount - 1 - suit));
      for (std::size_t next = starts[fewest]; next < std::min(place + 1, starts[left + 1]);
           ++next) {
        self(self, hand, suit + 1, next, next == place ? equal + 1 : 1);
      }
    };
    for (const Holding& held : jokers) {
      if (held.size + suits[first].size <= cards) fill(fill, held, 0, first, 1);
    }
  });
  return total(tallies);
}

// In Omaha only the suit that has three cards on the board matters. Boards that agree on their
// ranks and on that suit's are one class, and so are hole cards that do.
Counts count_omaha(const Ranking& ranking, int cards, int board, const Workers& workers) {
  struct Class {
    Mask board = 0, flush = 0;  // one of the boards, and all the cards of its flush suit
    std::uint64_t size = 0;
  };
  std::map<std::uint64_t, Class> by_key;
  for_each_subset(kFullDeck, board, [&](Mask mask) {
    std::uint64_t key = 0;
    Mask flush = 0;
    for (Mask rest = mask; rest; rest &= rest - 1) key += Mask{1} << 3 * rank_of(lowest_card(rest));
    for (int suit = 0; suit < kSuitCount; ++suit) {
      if (size_of(suit_ranks(mask, suit)) < 3) continue;
      key |= Mask{suit_ranks(mask, suit)} << 40, flush = Mask{kAllRanks} << 16 * suit;
    }
    ++by_key.try_emplace(key, Class{mask, flush}).first->second.size;
  });
  std::vector<Class> classes;
  for (const auto& entry : by_key) classes.push_back(entry.second);

  std::vector<Tally> tallies(workers.threads, Tally(ranking, cards, board));
  workers.run(classes.size(), [&](std::size_t index, int worker) {
    const Class& of = classes[index];
    Card shared[8]{}, hole[8]{};
    std::copy_n(Hand::of(of.board).cards, board, shared);
    // Cards that play alike: for each rank, that of the flush suit and the others.
    std::vector<Hand> groups;
    for (int rank = 0; rank < kRankCount; ++rank) {
      const Mask left = kEverySuit << rank & ~of.board;
      for (Mask alike : {left & of.flush, left & ~of.flush}) {
        if (alike) groups.push_back(Hand::of(alike));
      }
    }
    const auto fill = [&](auto& self, std::size_t from, int size, std::uint64_t ways) -> void {
      for (; from < groups.size(); ++from) {
        const Hand& group = groups[from];
        for (int taken = 1; taken <= group.size && size + taken <= cards; ++taken) {
          hole[size + taken - 1] = group.cards[taken - 1];
          const std::uint64_t more = ways * choose(group.size, taken);
          size + taken == cards ? tallies[worker].add(hole, shared, more)
                                : self(self, from + 1, size + taken, more);
        }
      }
    };
    fill(fill, 0, 0, of.size);
  });
  return total(tallies);
}

}  // namespace

Counts count_exact(const Ranking& ranking, int cards, int board, const Workers& workers) {
  ranking.shape().check_counts(cards, board);
  if (ranking.shape().is_pooled()) return count_pooled(ranking, cards + board, workers);
  return count_omaha(ranking, cards, board, workers);
}

std::array<Counts, 2> count_dealt(const Ranking& ranking, const Deals& deals,
                                  const Workers& workers) {
  constexpr std::uint64_t kRoundsPerTask = 1024;
  ranking.shape().check_counts(deals.cards, deals.board);
  const std::vector<Card> pack = ranking.shape().pack();
  const std::size_t dealt = std::size_t(deals.players) * deals.cards, width = dealt + deals.board;
  if (width > pack.size()) throw CardError("the pack has too few cards for a round");

  std::vector<Tally> firsts(workers.threads, Tally(ranking, deals.cards, deals.board));
  std::vector<Tally> others = firsts;
  workers.run(pieces(deals.rounds, kRoundsPerTask), [&](std::size_t task, int worker) {
    DealId deal = deals.first;
    deal.number += task * kRoundsPerTask;
    const std::size_t rounds = std::min(kRoundsPerTask, deals.rounds - task * kRoundsPerTask);
    std::vector<Card> rows(rounds * width + 8);
    if (pack.size() == kDeckSize) {
      deal_rows(deal, rounds, int(width), rows.data());
    } else {
      for (std::size_t round = 0; round < rounds; ++round, ++deal.number) {
        std::ranges::transform(deal_positions(deal, width, pack.size() - 1), &rows[round * width],
                               [&](std::uint64_t position) { return pack[position]; });
      }
    }
    // Seat by seat, so that the bytes of a hand are long stored when they are loaded as one.
    std::vector<std::array<Card, 8>> hands(rounds);
    for (int seat = 0; seat < deals.players; ++seat) {
      for (int i = 0; i < deals.cards; ++i) {
        const Card* const column = &rows[i * deals.players + seat];
        std::array<Card, 8>* const to = hands.data();
        for (std::size_t round = 0; round < rounds; ++round) to[round][i] = column[round * width];
      }
      Tally& tally = (seat == 0 ? firsts : others)[worker];
      for (std::size_t round = 0; round < rounds; ++round) {
        tally.add(hands[round].data(), &rows[round * width + dealt], 1);
      }
    }
  });
  std::array<Counts, 2> counts{total(firsts), total(others)};
  for (std::size_t i = 0; i < counts[0].size(); ++i) counts[1][i] += counts[0][i];
  return counts;
}

}  // namespace showhand::odds
