// The kernel of equity_many: known hands, on every board that can come.
#pragma once

#include "base/combinations.hpp"
#include "gpu/arrays.hpp"
#include "gpu/scoring.hpp"
#include "odds/winners.hpp"

namespace showhand::gpu {

// Set number `index` of `count` cards from `live`, where sets are in the order of their masks.
inline Mask nth_subset(Mask live, int count, std::uint32_t index) {
  Mask chosen = 0;
  std::uint32_t without_top = count ? choose(std::popcount(live) - 1, count) : 0;
  for (int below = std::popcount(live) - 1; count; --below) {
    const Mask top = std::bit_floor(live);
    live ^= top;
    if (index >= without_top) {
      chosen |= top, index -= without_top;
      without_top = count > 1 ? choose(below - 1, --count) : --count;
    } else {
      without_top = without_top * (below - count) / below;
    }
  }
  return chosen;
}

// The lowest run of chosen cards carries into the next live one, and the rest drop to the bottom.
inline Mask next_subset(Mask live, int count, Mask chosen) {
  chosen = ((chosen | ~live) + (chosen & (0 - chosen))) & live;
  for (int dropped = count - std::popcount(chosen); dropped > 0; --dropped, live &= live - 1) {
    chosen |= live & (0 - live);
  }
  return chosen;
}

// `team` threads share a row's boards: one, a warp or a block. Without a low, its deck is empty.
extern "C" __global__ void equity(const __grid_constant__ Ranking high,
                                  const __grid_constant__ Ranking low, Array hands, Array boards,
                                  Mask dead, std::int64_t players, std::int64_t to_come,
                                  std::int64_t runouts, std::int64_t team, std::int64_t first_row,
                                  std::int64_t end_row, double* out, Refusal refusal) {
  using namespace odds;
  const std::int64_t row = first_row + (thread_index() >> std::countr_zero(unsigned(team)));
  if (row >= end_row) return;
  Mask held[kMostPlayers];
  const Mask board = boards.mask(row);
  Mask known = board | dead;
  for (int p = 0; p < players; ++p) known |= held[p] = hands.mask(row, p);
  if (std::popcount(known) != players * hands.cards + boards.cards + std::popcount(dead) ||
      known & ~high.rules.deck) {
    return void(*refusal = row + 1);
  }

  const Mask live = high.rules.deck & ~known;
  const std::uint32_t member = threadIdx.x & (team - 1),
                      each = (runouts + team - 1) >> std::countr_zero(unsigned(team));
  const std::uint32_t first = member * each;
  const std::uint32_t end = first + each > runouts ? runouts : first + each;
  std::uint64_t chips[kMostPlayers]{};
  Mask coming = first < end ? nth_subset(live, to_come, first) : 0;
  for (std::uint32_t i = first; i < end; ++i, coming = next_subset(live, to_come, coming)) {
    Strength strengths[kMostPlayers];
    const auto score = [&](const Ranking& ranking) {
      for (int p = 0; p < players; p += 2) {
        const Mask next = held[p + 1 < players ? p + 1 : p];
        const TwoStrengths found = ranking.score(held[p], board | coming, next, board | coming);
        strengths[p] = found.first, strengths[p + 1] = found.second;
      }
      return strengths;
    };
    const Winners highs = best_of(score(high), players, high.rules.upset);
    const Winners lows = low.rules.deck ? best_of(score(low), players, 1) : 0;
    const auto pay = [&](Winners half) {
      const std::uint32_t share = kWholePot / 2 / std::popcount(half);
      for (; half; half &= half - 1) chips[std::countr_zero(half)] += share;
    };
    pay(highs), pay(lows ? lows : highs);
  }
  __shared__ std::uint64_t by_warp[kMostPlayers][kThreadsInBlock / 32];
  for (int p = 0; p < players; ++p) {
    std::uint64_t sum = chips[p];
    for (int step = team > 1 ? 16 : 0; step; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
    if (team == kThreadsInBlock) {
      if (member % 32 == 0) by_warp[p][member / 32] = sum;
      __syncthreads();
      for (int warp = 1; warp < kThreadsInBlock / 32; ++warp) sum += by_warp[p][warp];
    }
    if (member == 0) out[row * players + p] = sum / (double(kWholePot) * runouts);
  }
}

}  // namespace showhand::gpu
