#include "odds/boards.hpp"

#include "base/combinations.hpp"

namespace showhand::odds {
namespace {

constexpr Strength kUnknown = ~Strength{0};

// Adds cards to a mask whose suits stand for layers: the ranks held at least once, twice and so on.
constexpr Mask stack_layers(Mask layers, Mask cards) {
  for (; cards; cards &= cards - 1) {
    const Mask rank = kEverySuit << std::countr_zero(cards) % 16, free = rank & ~layers;
    layers |= free & (0 - free);
  }
  return layers;
}

void extend(Pattern pattern, int from, int missing, Mask live, std::vector<Pattern>& all) {
  if (missing == 0) return all.push_back(pattern);
  const int place = pattern.size++;
  const Mask layers = pattern.layers;
  for (int rank = from; rank < kRankCount; ++rank) {
    pattern.layers = layers;
    for (int count = 1; count <= std::min(missing, size_of(live & kEverySuit << rank)); ++count) {
      pattern.layers = stack_layers(pattern.layers, Mask{1} << rank);
      pattern.ranks[place] = std::uint8_t(rank), pattern.counts[place] = std::uint8_t(count);
      extend(pattern, rank + 1, missing - count, live, all);
    }
  }
}

// The subsets of up to five things, largest first, and how many of them have at least some size.
constexpr struct Subsets {
  std::uint8_t of[6][32]{}, at_least[6][7]{};
  constexpr Subsets() {
    for (int things = 0; things <= 5; ++things) {
      for (int size = things, found = 0; size >= 0;
           at_least[things][size--] = std::uint8_t(found)) {
        for (int subset = 0; subset < 1 << things; ++subset) {
          if (size_of(subset) == size) of[things][found++] = std::uint8_t(subset);
        }
      }
    }
  }
} kSubsets;

}  // namespace

std::vector<Pattern> list_patterns(const Spot& spot) {
  std::vector<Pattern> all;
  all.reserve(choose(kRankCount - 1 + spot.board_missing, spot.board_missing));
  extend({stack_layers(0, spot.board), 0, {}, {}}, 0, spot.board_missing, spot.live(), all);
  return all;
}

Boards::Boards(const Spot& spot, const std::vector<Pattern>& patterns, std::size_t budget)
    : spot_(spot),
      high_(dynamic_cast<const MaskRanking&>(*spot.high)),
      low_(dynamic_cast<const MaskRanking*>(spot.low)),
      omaha_(!high_.shape().is_pooled()),
      patterns_(patterns),
      budget_(budget),
      pots_(spot.size()) {}

// For each pattern, the hand's high strength with flushes left out; after those, its lows.
const Strength* Boards::unsuited_strengths(Mask hand) {
  const Mask layers = stack_layers(0, hand);
  std::vector<Strength>& strengths = by_ranks_[layers];
  if (strengths.empty()) {
    strengths.reserve(patterns_.size() * (low_ ? 2 : 1));
    for (const MaskRanking* ranking : {&high_, low_}) {
      for (std::size_t i = 0; ranking && i < patterns_.size(); ++i) {
        const Mask board = patterns_[i].layers;
        strengths.push_back(omaha_ ? ranking->score_unsuited(layers, board)
                                   : ranking->score_unsuited(stack_layers(board, hand), 0));
      }
    }
    used_ += strengths.size() * sizeof(Strength) + 128;
  }
  return strengths.data();
}

// By the board's ranks in the suit. Where hand and board are pooled, one memo of their union
// serves.
Strength* Boards::flush_memo(Ranks held) {
  std::vector<Strength>& memo = by_suited_ranks_[omaha_ && drop_lowest(held) ? held : 0];
  if (memo.empty()) memo.assign(kAllRanks + 1, kUnknown), used_ += memo.size() * sizeof(Strength);
  return memo.data();
}

Strength Boards::flush_strength(Ranks held, Ranks on_board) const {
  if (omaha_) return drop_lowest(held) ? high_.score_cards(held, on_board) : 0;
  return size_of(held | on_board) >= 5 ? high_.score_cards(held | on_board, 0) : 0;
}

template <int Players>  // or 0 for any number
void Boards::run_patterns(const Strength* const* unsuited, Mask live,
                          std::span<const FlushSuit> suits) {
  const int players = Players ? Players : spot_.size();
  int ways[kRankCount][5], ways_without_one[kRankCount][5];  // to take so many cards of a rank
  for (int rank = 0; rank < kRankCount; ++rank) {
    const int left = size_of(live & kEverySuit << rank);
    for (int count = 0; count <= 4; ++count) {
      ways[rank][count] = int(choose(left, count));
      ways_without_one[rank][count] = int(choose(left - 1, count));
    }
  }

  for (std::size_t index = 0; index < patterns_.size(); ++index) {
    const Pattern& pattern = patterns_[index];
    int plain_boards = 1;
    for (int i = 0; i < pattern.size; ++i)
      plain_boards *= ways[pattern.ranks[i]][pattern.counts[i]];
    if (plain_boards == 0) continue;
    Strength plain[kMostPlayers], strengths[kMostPlayers];
    for (int p = 0; low_ && p < players; ++p) strengths[p] = unsuited[p][patterns_.size() + index];
    const Winners low = low_ ? best_of(strengths, players, 1) : 0;
    for (int p = 0; p < players; ++p) plain[p] = unsuited[p][index];

    for (const FlushSuit& suit : suits) {
      const int subsets = kSubsets.at_least[pattern.size][suit.needed];
      if (subsets == 0) continue;
      int choices[5][2];  // for each rank: the ways without this suit's card, and with it
      for (int i = 0; i < pattern.size; ++i) {
        const int rank = pattern.ranks[i], count = pattern.counts[i];
        const bool is_live = suit.live >> rank & 1;
        choices[i][0] = is_live ? ways_without_one[rank][count] : ways[rank][count];
        choices[i][1] = is_live ? ways_without_one[rank][count - 1] : 0;
      }
      for (int s = 0; s < subsets; ++s) {
        const unsigned subset = kSubsets.of[pattern.size][s];
        int boards = 1;
        Ranks suited = suit_ranks(spot_.board, suit.suit);
        for (int i = 0; i < pattern.size; ++i) {
          boards *= choices[i][subset >> i & 1];
          suited |= (subset >> i & 1) << pattern.ranks[i];
        }
        if (boards == 0) continue;
        for (int p = 0; p < players; ++p) {
          Strength& flush = suit.memos[p][omaha_ ? suited : suited | suit.held[p]];
          if (flush == kUnknown) [[unlikely]]
            flush = flush_strength(suit.held[p], suited);
          strengths[p] = std::max(plain[p], flush);
        }
        pots_.add(best_of(strengths, players), low, boards);
        plain_boards -= boards;
      }
    }
    pots_.add(best_of(plain, players), low, plain_boards);
  }
}

PerPlayer Boards::run(const Mask* hands, Mask live) {
  if (used_ > budget_) by_ranks_.clear(), by_suited_ranks_.clear(), used_ = 0;
  const Strength* unsuited[kMostPlayers];
  for (int p = 0; p < spot_.size(); ++p) unsuited[p] = unsuited_strengths(hands[p]);

  // A flush needs three of a suit on the board, which two suits cannot both have.
  FlushSuit suits[kSuitCount];
  std::size_t count = 0;
  for (int s = 0; s < kSuitCount; ++s) {
    FlushSuit& suit = suits[count];
    int longest = 0;
    for (int p = 0; p < spot_.size(); ++p) {
      suit.held[p] = suit_ranks(hands[p], s);
      longest = std::max(longest, std::min(2, size_of(suit.held[p])));
    }
    suit.suit = s, suit.live = suit_ranks(live, s);
    suit.needed = std::max(0, 5 - longest - size_of(suit_ranks(spot_.board, s)));
    if (suit.needed > spot_.board_missing || (omaha_ && longest < 2)) continue;
    for (int p = 0; p < spot_.size(); ++p) suit.memos[p] = flush_memo(suit.held[p]);
    ++count;
  }
  switch (spot_.size()) {
    case 2: run_patterns<2>(unsuited, live, {suits, count}); break;
    case 3: run_patterns<3>(unsuited, live, {suits, count}); break;
    default: run_patterns<0>(unsuited, live, {suits, count});
  }
  return pots_.take();
}

}  // namespace showhand::odds
