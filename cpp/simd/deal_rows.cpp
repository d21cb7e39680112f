#include "simd/deal_rows.hpp"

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
        kernel.deal(deal.key, deal.stream, first + row, count, out + row * count);
    for (; doubtful; doubtful &= doubtful - 1) deal_alone(row + std::countr_zero(doubtful));
  }
  for (; count > 0 && row < deals; ++row) deal_alone(row);
}

}  // namespace showhand
