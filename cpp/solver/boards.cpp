#include "solver/boards.hpp"

#include <algorithm>
#include <stdexcept>

#include "rankings/poker.hpp"

namespace showhand::solver {
namespace {

Mask mask_of(simd::Holding hand) { return bit_of(hand.low) | bit_of(hand.high); }

bool keeps(const Renaming& rename, const Weights& weights) {
  bool is_kept = true;
  for_each_pair([&](Card low, Card high, int pair) {
    is_kept &= weights[pair] == weights[rename({0, low, high})];
  });
  return is_kept;
}

}  // namespace

Renaming Renaming::then(const Renaming& next) const {
  Renaming both;
  for (int suit = 0; suit < kSuitCount; ++suit) both.suits[suit] = next.suits[suits[suit]];
  return both;
}

Hands::Hands(const Weights& range, Mask board) {
  for_each_pair([&](Card low, Card high, int pair) {
    const simd::Holding hand{std::uint16_t(size()), low, high};
    if (range[pair] > 0 && !(mask_of(hand) & board))
      all.push_back(hand), weights.push_back(range[pair]);
  });
  width = (size() + simd::kHandStep - 1) / simd::kHandStep * simd::kHandStep;
  weights.resize(width);
  places.fill(std::uint16_t(width));
  for (const simd::Holding hand : all) places[Renaming{}(hand)] = hand.hand;
}

Weights Hands::live_weights() const {
  Weights live{};
  for (const simd::Holding hand : all) live[Renaming{}(hand)] = weights[hand.hand];
  return live;
}

Boards::Boards(Mask first, const std::array<Weights, 2>& ranges, Mask fixed,
               std::span<const Weights> kept)
    : hands{Hands(ranges[0], first), Hands(ranges[1], first)} {
  for (int p = 0; p < 2; ++p) {
    for (const auto hand : hands[p].all) twins[p].push_back(hands[1 - p].places[Renaming{}(hand)]);
  }
  const int street = size_of(first) - 3;
  const Weights live[] = {hands[0].live_weights(), hands[1].live_weights()};
  std::vector<Renaming> renamings(1);
  for (Renaming rename; street < 2 && std::ranges::next_permutation(rename.suits).found;) {
    bool is_alike = true;
    for (int suit = 0; suit < kSuitCount; ++suit) {
      is_alike &= suit_ranks(first, suit) == suit_ranks(first, rename.suits[suit]);
      is_alike &= rename.suits[suit] == suit || !suit_ranks(fixed, suit);
    }
    const auto is_kept = [&](const Weights& weights) { return keeps(rename, weights); };
    if (is_alike && std::ranges::all_of(live, is_kept) && std::ranges::all_of(kept, is_kept)) {
      renamings.push_back(rename);
    }
  }
  all.push_back({first, 0, street, counts[street]++, add_symmetry(renamings)});
  for (int index = 0; index < int(all.size()); ++index) add_children(index);
}

int Boards::add_symmetry(std::vector<Renaming> renamings) {
  const auto known = std::ranges::find_if(symmetries, [&](const Symmetry& symmetry) {
    return std::ranges::equal(symmetry.renamings, renamings, {}, &Renaming::suits,
                              &Renaming::suits);
  });
  if (known != symmetries.end()) return int(known - symmetries.begin());
  Symmetry symmetry{std::move(renamings), {}};
  for (int p = 0; p < 2 && symmetry.renamings.size() > 1; ++p) {
    for (const simd::Holding hand : hands[p].all) {
      std::uint16_t& first = symmetry.alike[p].emplace_back(hand.hand);
      for (const Renaming& rename : symmetry.renamings) {
        first = std::min(first, hands[p].places[rename(hand)]);
      }
    }
  }
  symmetries.push_back(std::move(symmetry));
  return int(symmetries.size()) - 1;
}

void Boards::add_children(int index) {
  const Board board = all[index];
  const std::vector<Renaming> renamings = symmetries[board.symmetry].renamings;
  const int first = int(all.size()), street = board.street + 1;
  for (Card card = 0; street <= 2 && card < kDeckSize; ++card) {
    const auto lowers = [&](const Renaming& rename) { return rename(card) < card; };
    if (board.cards & bit_of(card) || std::ranges::any_of(renamings, lowers)) continue;
    std::vector<Renaming> keeping = renamings;
    std::erase_if(keeping, [&](const Renaming& rename) { return rename(card) != card; });
    all.push_back(
        {board.cards | bit_of(card), card, street, counts[street]++, add_symmetry(keeping)});
  }
  all[index].first_child = first, all[index].children = int(all.size()) - first;
}

std::pair<std::vector<int>, Renaming> Boards::find(std::span<const Card> later) const {
  std::vector<int> path{0};
  Renaming so_far;
  for (const Card card : later) {
    const Board& board = all[path.back()];
    so_far =
        so_far.then(std::ranges::min(symmetries[board.symmetry].renamings, {},
                                     [&](const Renaming& rename) { return rename(so_far(card)); }));
    const auto first = all.begin() + board.first_child, end = first + board.children;
    const auto child = std::ranges::find(first, end, so_far(card), &Board::last);
    if (child == end) throw std::invalid_argument("that card cannot come");
    path.push_back(int(child - all.begin()));
  }
  return {path, so_far};
}

Ladders::Ladders(const Boards& boards, const Board& board) {
  constexpr std::uint64_t kBlocked = ~Strength{0};
  std::array<std::vector<std::uint64_t>, 2> keys;  // a strength above a hand's place
  for (int p = 0; p < 2; ++p) {
    const std::vector<simd::Holding>& hands = boards.hands[p].all;
    live_[p] = int(hands.size());
    keys[p].reserve(hands.size() + 1), hands_[p].reserve(hands.size() + simd::kReadAhead);
    for (const simd::Holding hand : hands) {
      const bool is_blocked = mask_of(hand) & board.cards;
      const std::uint64_t strength = is_blocked       ? kBlocked
                                     : board.children ? 0
                                                      : poker_strength(mask_of(hand) | board.cards);
      keys[p].push_back(strength << 16 | hand.hand);
      live_[p] -= is_blocked;
    }
    std::ranges::sort(keys[p]);
    for (const std::uint64_t key : keys[p]) hands_[p].push_back(hands[key & 0xFFFF]);
    keys[p].push_back(kBlocked << 16), hands_[p].resize(hands.size() + simd::kReadAhead);
  }
  // A rung is a tie, or else all the hands of one player that come before the other's next.
  for (std::array<int, 2> at{}; at != live_;) {
    const std::uint64_t next[] = {keys[0][at[0]] >> 16, keys[1][at[1]] >> 16};
    for (int p = 0; p < 2; ++p) {
      while (keys[p][at[p]] >> 16 < next[1 - p] + (next[0] == next[1])) ++at[p];
      rung_ends_[p].push_back(std::uint16_t(at[p]));
    }
  }
}

simd::Matchup Ladders::matchup(const Boards& boards, const Board& board, int player) const {
  const auto ladder = [&](int p) {
    return simd::Ladder{hands_[p].data(), rung_ends_[p].data(), live_[p], boards.hands[p].size()};
  };
  const std::vector<std::uint16_t>& alike = boards.symmetries[board.symmetry].alike[player];
  return {ladder(player), ladder(1 - player), int(rung_ends_[0].size()),
          boards.twins[player].data(), alike.empty() ? nullptr : alike.data()};
}

}  // namespace showhand::solver
