// Two ranges of which one is narrow, with one or two cards to come. Each combination gets a row of
// strengths, one for each board, and two rows are compared many boards at a time.
//
// A board that a combination blocks has the strength 0 in its row. That gives every pair of
// combinations the same number of false wins and ties, which are taken off afterwards.
#include "odds/pairs.hpp"

#include <limits>

#include "base/combinations.hpp"
#include "base/tasks.hpp"
#include "lanes/blocks.hpp"
#include "simd/score_block.hpp"

namespace showhand::odds {
namespace {

constexpr double kMostPairsCost = 2e7;  // as nothing can interrupt it
constexpr std::size_t kBoardStep = 48;  // the boards of a turn

Mask unseen_cards(const Spot& spot) { return spot.high->shape().deck & ~spot.board & ~spot.dead; }

class BoardRows {
 public:
  explicit BoardRows(const Spot& spot) : ranking_(*spot.high) {
    for_each_subset(unseen_cards(spot), spot.board_missing, [&](Mask cards) {
      for (Mask rest = cards; rest; rest &= rest - 1) {
        const Card card = lowest_card(rest);
        with_[card][counts_[card]++] = std::uint16_t(boards_.size());
      }
      boards_.push_back(spot.board | cards);
    });
    masks_.resize(room());
  }

  // A row is padded with zeros to width(), and writing one needs room().
  std::size_t width() const { return pieces(boards_.size(), kBoardStep) * kBoardStep; }
  std::size_t room() const { return width() + simd::kRowStep; }

  void score(Mask hand, Strength* row) {
    const std::size_t count = boards_.size();
    for (std::size_t i = 0; i < count; ++i) masks_[i] = boards_[i] | hand;
    score_dealt(ranking_, masks_.data(), nullptr, count, row);
    std::fill(row + count, row + width(), 0);
    for (; hand; hand &= hand - 1) {
      const Card card = lowest_card(hand);
      for (int i = 0; i < counts_[card]; ++i) row[with_[card][i]] = 0;
    }
  }

 private:
  const Ranking& ranking_;
  std::vector<Mask> boards_, masks_;
  std::uint16_t with_[kDeckSize][kDeckSize];  // the boards that have a card
  int counts_[kDeckSize]{};
};

struct Record {
  int won, lost;
};

// The strengths of two-card games are below 2^31, and every CPU compares signed lanes.
SHOWHAND_INLINE Record compare_step(const Strength* a, const Strength* b) {
  int won = 0, lost = 0;
  for (std::size_t i = 0; i < kBoardStep; ++i) {
    const std::int32_t x = a[i], y = b[i];
    won += x > y, lost += x < y;
  }
  return {won, lost};
}

SHOWHAND_INLINE Record compare(const Strength* a, const Strength* b, std::size_t width) {
  Record all = compare_step(a, b);
  for (std::size_t i = kBoardStep; i < width; i += kBoardStep) {
    const Record more = compare_step(a + i, b + i);
    all.won += more.won, all.lost += more.lost;
  }
  return all;
}

// Of one combination's opponents: their weight, and that times the boards that it won and tied.
struct Met {
  double weight = 0, won = 0, tied = 0;

  void add(double times, int wins, int ties) {
    weight += times, won += times * wins, tied += times * ties;
  }
};

}  // namespace

double pairs_cost(const Spot& spot) {
  constexpr double kNever = std::numeric_limits<double>::infinity();
  const auto fits = [](const Player& player) {
    return !player.missing && size_of(player.combos[0].cards) == 2;
  };
  if (spot.size() != 2 || spot.low || spot.board_missing < 1 || spot.board_missing > 2 ||
      !std::ranges::all_of(spot.players, fits)) {
    return kNever;
  }
  const double a = double(spot.players[0].combos.size()), b = double(spot.players[1].combos.size());
  const double boards = double(choose(size_of(unseen_cards(spot)), spot.board_missing));
  const double cost = (a + b) * (40 + 2 * boards) + a * b * (4 + 0.12 * boards);
  return cost <= kMostPairsCost ? cost : kNever;
}

Sums compare_pairs(const Spot& spot, bool with_combos) {
  const int narrow = spot.players[1].combos.size() < spot.players[0].combos.size();
  const std::vector<Combo>& few = spot.players[narrow].combos;
  const std::vector<Combo>& many = spot.players[1 - narrow].combos;
  BoardRows rows(spot);
  const std::size_t width = rows.width();
  std::vector<Strength> table(few.size() * width + rows.room());
  for (std::size_t i = 0; i < few.size(); ++i) rows.score(few[i].cards, &table[i * width]);

  const int unseen = size_of(unseen_cards(spot));
  const int boards = int(choose(unseen - 4, spot.board_missing));
  const int false_wins = int(choose(unseen - 2, spot.board_missing)) - boards;
  std::vector<Met> met[2];
  met[narrow].resize(few.size()), met[1 - narrow].resize(many.size());
  std::vector<std::size_t> beside(few.size());
  std::vector<Record> records(few.size());
  Strength* const row = &table[few.size() * width];
  for (std::size_t j = 0; j < many.size(); ++j) {
    rows.score(many[j].cards, row);
    // Three short loops: no branch on blockers, and no sum that waits for a comparison.
    std::size_t count = 0;
    for (std::size_t i = 0; i < few.size(); ++i) {
      beside[count] = i, count += !(few[i].cards & many[j].cards);
    }
    for (std::size_t k = 0; k < count; ++k)
      records[k] = compare(&table[beside[k] * width], row, width);
    Met own;
    for (std::size_t k = 0; k < count; ++k) {
      const int won = records[k].won - false_wins, lost = records[k].lost - false_wins;
      met[narrow][beside[k]].add(many[j].weight, won, boards - won - lost);
      own.add(few[beside[k]].weight, lost, boards - won - lost);
    }
    met[1 - narrow][j] = own;
  }

  Sums sums(spot, with_combos);
  for (int p = 0; p < 2; ++p) {
    for (std::size_t i = 0; i < met[p].size(); ++i) {
      const Met& m = met[p][i];
      const Shares shares{m.weight * boards, m.won + m.tied / 2, m.won, m.tied};
      sums.players[p].add(shares, spot.players[p].combos[i].weight);
      if (with_combos) sums.combos[p][i].add(shares, spot.players[p].combos[i].weight);
    }
  }
  return sums;
}

}  // namespace showhand::odds
