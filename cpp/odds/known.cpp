// Cards of one rank are alike unless their suit can make someone a flush. So one of them is scored
// for all, which leaves about 16 of a turn's 44 boards and a third of a flop's 990.
#include "odds/known.hpp"

#include "lanes/blocks.hpp"
#include "odds/pots.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {
namespace {

// Every card of the suits in which a hand's two cards and the finished board can number five.
Mask flush_suits(const KnownSpot& spot) {
  Mask one = 0, two = 0;  // bit 3 of a suit: some hand has that many
  for (const Mask hand : spot.hands) {
    const Mask sizes = suit_sizes(hand);
    one |= sizes + 7 * kEverySuit, two |= sizes + 6 * kEverySuit;
  }
  const Mask longest = (one >> 3 & kEverySuit) + (two >> 3 & kEverySuit);
  const Mask reach = longest + suit_sizes(spot.board) + spot.board_missing * kEverySuit;
  return ((reach + 3 * kEverySuit) >> 3 & kEverySuit) * kAllRanks;
}

constexpr Mask lowest_bit(Mask cards) { return cards & (0 - cards); }

// The live cards, in sets that are alike.
struct Kinds {
  Mask cards[kDeckSize + 1];
  std::uint32_t sizes[kDeckSize + 1];
  std::size_t count;

  SHOWHAND_INLINE explicit Kinds(const KnownSpot& spot) {
    Mask suited = spot.live & flush_suits(spot);
    const Mask plain = spot.live ^ suited;
    std::size_t found = 0;
    for (int rank = 0; rank < kRankCount; ++rank) {
      const Mask column = plain >> rank & kEverySuit;
      cards[found] = column << rank, sizes[found] = total_size(column);
      found += column != 0;
    }
    for (; suited; suited &= suited - 1) cards[found] = lowest_bit(suited), sizes[found++] = 1;
    count = found;
  }
};

void pay(Winners high, Winners low, std::uint32_t boards, Tally& tally) {
  if (!low) low = high;
  if (const Winners all = high | low; !drop_lowest(all)) {
    const int p = std::countr_zero(all);
    tally.chips[p] += kWholePot * boards, tally.wins[p] += boards;
    return;
  }
  for (Winners half : {high, low}) {
    const std::uint32_t each = kWholePot / 2 / size_of(half) * boards;
    for (; half; half &= half - 1) tally.chips[std::countr_zero(half)] += each;
  }
  for (Winners all = high | low; all; all &= all - 1) tally.ties[std::countr_zero(all)] += boards;
}

SHOWHAND_INLINE void pay_heads_up(std::uint32_t boards, std::uint32_t won, std::uint32_t tied,
                                  Tally& tally) {
  const std::uint32_t wins[] = {won, boards - won - tied};
  for (int p = 0; p < 2; ++p) {
    tally.chips[p] += kWholePot * wins[p] + kWholePot / 2 * tied;
    tally.wins[p] += wins[p], tally.ties[p] += tied;
  }
  tally.boards += boards;
}

void add_showdown(const KnownSpot& spot, Tally& tally) {
  const int players = int(spot.hands.size());
  Strength strengths[kMostPlayers];
  const auto score = [&](const Ranking& ranking) {
    for (int p = 0; p < players; ++p) strengths[p] = ranking.score_cards(spot.hands[p], spot.board);
  };
  score(*spot.high);
  if (players == 2 && !spot.low) {
    const int order = spot.high->compare(strengths[0], strengths[1]);
    return pay_heads_up(1, order > 0, order == 0, tally);
  }
  const Winners high = best_of(strengths, players, spot.high->upset());
  if (spot.low) score(*spot.low);
  pay(high, spot.low ? best_of(strengths, players, 1) : 0, 1, tally);
  tally.boards = 1;
}

constexpr std::size_t kBoardsAtOnce = 128;

// Each of the `count` boards stands for `weights` of them.
void add_boards(const KnownSpot& spot, const Mask* boards, const std::uint32_t* weights,
                std::size_t count, Tally& tally) {
  constexpr std::size_t kRows = kMostPlayers * kBoardsAtOnce + simd::kRowStep;
  alignas(64) Mask own[kRows], shared[kRows];
  alignas(64) Strength high[kRows], low[kRows];
  const int players = int(spot.hands.size());
  const bool pooled = spot.high->shape().is_pooled();
  for (int p = 0; p < players; ++p) {
    const Mask hand = spot.hands[p];
    if (pooled) {
      for (std::size_t i = 0; i < count; ++i) own[p * count + i] = hand | boards[i];
    } else {
      std::fill_n(own + p * count, count, hand), std::copy_n(boards, count, shared + p * count);
    }
  }
  score_dealt(*spot.high, own, pooled ? nullptr : shared, players * count, high);

  if (players == 2 && !spot.low) {
    std::uint32_t all = 0, won = 0, tied = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t weight = weights[i];
      all += weight;
      won += high[i] > high[count + i] ? weight : 0;
      tied += high[i] == high[count + i] ? weight : 0;
    }
    return pay_heads_up(all, won, tied, tally);
  }
  if (spot.low) score_dealt(*spot.low, own, pooled ? nullptr : shared, players * count, low);
  for (std::size_t i = 0; i < count; ++i) {
    const auto winners = [&](const Strength* all, Strength least) {
      Strength strengths[kMostPlayers];
      for (int p = 0; p < players; ++p) strengths[p] = all[p * count + i];
      return best_of(strengths, players, least);
    };
    pay(winners(high, 0), spot.low ? winners(low, 1) : 0, weights[i], tally);
    tally.boards += weights[i];
  }
}

void add_rivers(const KnownSpot& spot, Tally& tally) {
  Kinds kinds(spot);
  for (std::size_t i = 0; i < kinds.count; ++i) {
    kinds.cards[i] = spot.board | lowest_bit(kinds.cards[i]);
  }
  add_boards(spot, kinds.cards, kinds.sizes, kinds.count, tally);
}

void add_turns_and_rivers(const KnownSpot& spot, Tally& tally) {
  const Kinds kinds(spot);
  Mask boards[kBoardsAtOnce];
  std::uint32_t weights[kBoardsAtOnce];
  std::size_t count = 0;
  for (std::size_t i = 0; i < kinds.count; ++i) {
    if (count + i + 1 > kBoardsAtOnce) {
      add_boards(spot, boards, weights, std::exchange(count, 0), tally);
    }
    const Mask turn = lowest_bit(kinds.cards[i]), board = spot.board | turn;
    const std::uint32_t size = kinds.sizes[i];
    for (std::size_t j = 0; j < i; ++j) {
      boards[count + j] = board | lowest_bit(kinds.cards[j]);
      weights[count + j] = size * kinds.sizes[j];
    }
    count += i;
    boards[count] = board | lowest_bit(kinds.cards[i] ^ turn);
    weights[count] = size * (size - 1) / 2;
    count += size > 1;
  }
  add_boards(spot, boards, weights, count, tally);
}

}  // namespace

Tally count_known(const KnownSpot& spot) {
  Tally tally{};
  switch (spot.board_missing) {
    case 0: add_showdown(spot, tally); break;
    case 1: add_rivers(spot, tally); break;
    default: add_turns_and_rivers(spot, tally);
  }
  return tally;
}

}  // namespace showhand::odds
