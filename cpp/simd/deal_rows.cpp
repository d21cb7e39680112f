#include "simd/deal_rows.hpp"

#include <algorithm>

#include "random/samples.hpp"
#include "simd/kernel.hpp"

namespace showhand {

void deal_rows(DealId deal, std::size_t deals, int count, Card* out) {
  const simd::Kernel& kernel = simd::active_kernel();
  const std::uint64_t first = deal.number;
  const auto deal_alone = [&](std::size_t row) {
    deal.number = first + row;
    deal_cards(deal, count, out + row * count);
  };
  std::size_t row = 0;
  for (; count > 0 && row + simd::kDealsAtOnce <= deals; row += simd::kDealsAtOnce) {
    std::uint64_t doubtful =
        kernel.deal({deal.key, deal.stream, first + row}, count, out + row * count);
    for (; doubtful; doubtful &= doubtful - 1) deal_alone(row + std::countr_zero(doubtful));
  }
  for (; count > 0 && row < deals; ++row) deal_alone(row);
}

void sample_rows(DealId first, std::size_t rows, Mask dead, int count, Card* out) {
  constexpr std::size_t kAtOnce = simd::kDealsAtOnce * kSamplesPerDeal;
  const simd::Kernel& kernel = simd::active_kernel();
  const LiveCards live(dead);
  for (std::size_t done = 0; count > 0 && done < rows; done += kAtOnce) {
    Card tail[kAtOnce * kDeckSize];
    Card* const to = done + kAtOnce <= rows ? out + done * count : tail;
    std::uint64_t doubtful = kernel.sample(first, dead, live.size, count, to);
    for (; doubtful; doubtful &= doubtful - 1) {
      const std::size_t start = std::countr_zero(doubtful) * kSamplesPerDeal;
      for (std::size_t row = start; row < start + kSamplesPerDeal; ++row) {
        sample_cards(SampleWords{first, row}, live, count, to + row * count);
      }
    }
    if (to == tail) std::copy_n(tail, (rows - done) * count, out + done * count);
    first.number += simd::kDealsAtOnce;
  }
}

}  // namespace showhand
