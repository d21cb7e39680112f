// The kernel of Rng.samples.
#pragma once

#include "gpu/arrays.hpp"
#include "random/samples.hpp"

namespace showhand::gpu {

// Each thread works out the first ChaCha20 block of one deal. The threads then take the samples
// in turn, so that neighbours write neighbouring rows. Later blocks are made by whoever needs them.
extern "C" __global__ void sample(const __grid_constant__ DealId first,
                                  const __grid_constant__ LiveCards cards, std::int64_t count,
                                  std::int64_t rows, Card* out, Refusal) {
  __shared__ std::uint64_t first_words[kSamplesPerDeal][kThreadsInBlock + 2];
  __shared__ std::uint32_t live[sizeof cards / 4];
  const std::uint64_t deal = first.number + thread_index();
  std::uint32_t block[16];
  chacha20(first.key, 0u, first.stream, std::uint32_t(deal), std::uint32_t(deal >> 32), block);
  for (int s = 0; s < kSamplesPerDeal; ++s) {
    first_words[s][threadIdx.x] = block[2 * s] | std::uint64_t{block[2 * s + 1]} << 32;
  }
  if (threadIdx.x == 0) memcpy(live, &cards, sizeof cards);
  __syncthreads();

  struct Words {
    std::uint64_t first;
    SampleWords later;
    std::uint64_t next() { return later.block ? later.next() : (++later.block, first); }
  };
  const std::int64_t start = std::int64_t(blockIdx.x) * kThreadsInBlock * kSamplesPerDeal;
  for (int i = threadIdx.x; i < kThreadsInBlock * kSamplesPerDeal; i += kThreadsInBlock) {
    const std::int64_t row = start + i;
    if (row >= rows) return;
    Words words{first_words[i % kSamplesPerDeal][i / kSamplesPerDeal], {first, std::uint64_t(row)}};
    sample_cards(words, *reinterpret_cast<const LiveCards*>(live), count, out + row * count);
  }
}

}  // namespace showhand::gpu
