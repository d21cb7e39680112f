// Deals 64 decks side by side, one in each byte lane, with the cards that random/shuffle.cpp gives.
//
// Swapping cards in memory is slow, because each load may depend on the store before it. Here no
// card moves: to find the card that ends at place i, start from the place j[i] that it is taken
// from, and undo the earlier swaps with a comparison and a blend each. The loops over lanes are
// written for the compiler to vectorise.
#pragma once

#include <cstring>

#include "random/samples.hpp"
#include "simd/kernel.hpp"

namespace showhand::simd::SHOWHAND_KERNEL {
namespace {

constexpr int kLanes = kDealsAtOnce, kPlaces = kDeckSize + 4;

struct alignas(64) Bytes {
  std::uint8_t lane[kLanes];
};

void fill_blocks(const DealId& first, std::uint32_t counter, std::uint32_t (&words)[16][kLanes]) {
  const std::uint64_t first_deal = first.number;
  std::uint32_t low[kLanes], high[kLanes];
  for (int i = 0; i < kLanes; ++i) {
    low[i] = std::uint32_t(first_deal) + i;
    high[i] = std::uint32_t(first_deal >> 32) + (low[i] < std::uint32_t(first_deal));
  }
  for (int lane = 0; lane < kLanes; lane += W::kLanes) {
    W block[16];
    chacha20(first.key, W(counter), W(first.stream), W::load(low + lane), W::load(high + lane),
             block);
    for (int i = 0; i < 16; ++i) block[i].store(&words[i][lane]);
  }
}

// Fills j[i] for one group of draws, from its word. The word is kept as three limbs of 26, 26 and
// 12 bits, so that a limb times a bound fits in 32. A word can only have been rejected if what is
// left of it is below 2^48.
void draw_group(const std::uint32_t* low, const std::uint32_t* high, int size, int first, int end,
                Bytes* j, Bytes& doubtful) {
  constexpr std::uint32_t kLimb = (1 << 26) - 1;
  std::uint32_t a[kLanes], b[kLanes], c[kLanes];
  for (int l = 0; l < kLanes; ++l) {
    a[l] = low[l] & kLimb, b[l] = (low[l] >> 26 | high[l] << 6) & kLimb, c[l] = high[l] >> 20;
  }
  for (int i = first; i < end; ++i) {
    const std::uint32_t bound = size - i;
    for (int l = 0; l < kLanes; ++l) {
      const std::uint32_t x = a[l] * bound, y = b[l] * bound + (x >> 26);
      const std::uint32_t z = c[l] * bound + (y >> 26);
      a[l] = x & kLimb, b[l] = y & kLimb, c[l] = z & 0xFFF;
      j[i].lane[l] = std::uint8_t(i + (z >> 12));
    }
  }
  for (int l = 0; l < kLanes; ++l) doubtful.lane[l] |= (c[l] | b[l] >> 22) == 0;
}

// Swap k put the card from place k at j[k]. Four places at a time share the loads of j.
void undo_swaps(Bytes* j, int drawn, int cards, Bytes* dealt) {
  // The last card has no draw, and the steps that follow round up to eight places.
  const int places = (cards + 7) & ~7;
  for (int i = drawn; i < places; ++i) std::memset(j + i, i, sizeof(Bytes));
  for (int i = 0; i < cards; i += 4) {
    for (int lane = 0; lane < kLanes; lane += B::kLanes) {
      B place[4];
      for (int n = 0; n < 4; ++n) place[n] = B::load(j[i + n].lane + lane);
      B k_each(i + 3);
      const auto undo = [&](int k, int first) {
        k_each = one_less(k_each);
        const B target = B::load(j[k].lane + lane);
        for (int n = first; n < 4; ++n) place[n] = replace(place[n], target, k_each);
      };
      undo(i + 2, 3), undo(i + 1, 2), undo(i, 1);
      for (int k = i - 1; k >= 0; --k) undo(k, 0);
      for (int n = 0; n < 4; ++n) place[n].store(dealt[i + n].lane + lane);
    }
  }
  std::memset(dealt + cards, 0, (places - cards) * sizeof(Bytes));
}

// From a lane for each deal to a row for each, eight cards at a time. The rows of the `Sets` sets
// of lanes take turns.
template <int Sets>
void write_rows(const Bytes (*dealt)[kPlaces], int cards, Card* out) {
  Card rows[Sets * kLanes * kDeckSize + 8];
  // Last columns first: what they write past the end of a row, the first ones then overwrite.
  for (int i = (cards - 1) & ~7; i >= 0; i -= 8) {
    Card eights[Sets][kLanes][8];
    for (int set = 0; set < Sets; ++set) {
      for (int l = 0; l < kLanes; ++l) {
        for (int n = 0; n < 8; ++n) eights[set][l][n] = dealt[set][i + n].lane[l];
      }
    }
    Card* to = rows + i;
    for (int l = 0; l < kLanes; ++l) {
      for (int set = 0; set < Sets; ++set, to += cards) std::memcpy(to, eights[set][l], 8);
    }
  }
  std::memcpy(out, rows, Sets * kLanes * cards);
}

std::uint64_t lanes_of(const Bytes& marks) {
  std::uint64_t lanes = 0;
  if (std::memchr(marks.lane, 1, kLanes)) {
    for (int l = 0; l < kLanes; ++l) lanes |= std::uint64_t{marks.lane[l]} << l;
  }
  return lanes;
}

std::uint64_t deal(const DealId& first, int cards, Card* out) {
  alignas(64) std::uint32_t words[16][kLanes];
  fill_blocks(first, 0, words);

  Bytes j[kPlaces], dealt[kPlaces], doubtful{};
  int drawn = 0;
  for (int word = 0; drawn < cards && drawn < kDeckSize - 1; word += 2) {
    const int end = drawn + kDrawGroups.from[kDeckSize - drawn].draws;
    draw_group(words[word], words[word + 1], kDeckSize, drawn, end, j, doubtful);
    drawn = end;
  }
  undo_swaps(j, drawn, cards, dealt);
  write_rows<1>(&dealt, cards, out);
  return lanes_of(doubtful);
}

// A place among the live cards is an id, once it has stepped over each dead card up to it.
void step_over(Mask dead, int cards, Bytes* dealt) {
  for (std::uint8_t card = 0; dead && card < kDeckSize; ++card) {
    if (!(dead & kCardBits.of[card])) continue;
    for (int i = 0; i < cards; ++i) {
      for (std::uint8_t& id : dealt[i].lane) id += id >= card;
    }
  }
}

std::uint64_t sample(const DealId& first, Mask dead, int size, int cards, Card* out) {
  Bytes j[kSamplesPerDeal][kPlaces], dealt[kSamplesPerDeal][kPlaces], doubtful{};
  int drawn = 0;
  for (std::uint32_t block = 0; drawn < cards && drawn < size - 1; ++block) {
    alignas(64) std::uint32_t words[16][kLanes];
    fill_blocks(first, block, words);
    const int end = drawn + kDrawGroups.from[size - drawn].draws;
    for (int s = 0; s < kSamplesPerDeal; ++s) {
      draw_group(words[2 * s], words[2 * s + 1], size, drawn, end, j[s], doubtful);
    }
    drawn = end;
  }
  for (int s = 0; s < kSamplesPerDeal; ++s) {
    undo_swaps(j[s], drawn, cards, dealt[s]);
    step_over(dead, cards, dealt[s]);
  }
  write_rows<kSamplesPerDeal>(dealt, cards, out);
  return lanes_of(doubtful);
}

}  // namespace
}  // namespace showhand::simd::SHOWHAND_KERNEL
