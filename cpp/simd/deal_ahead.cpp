#include "simd/deal_ahead.hpp"

#include <cstring>

#include "base/errors.hpp"
#include "simd/deal_rows.hpp"

namespace showhand {
namespace {

// Single decks are dealt even while SHOWHAND_KERNEL names no usable kernel.
bool has_kernel() {
  try {
    return simd::active_kernel(), true;
  } catch (const ShowhandError&) {
    return false;
  }
}

}  // namespace

const Card* DealAhead::deck(const DealId& deal) {
  if (deal.number != next_.number || deal.stream != next_.stream ||
      std::memcmp(&deal.key, &next_.key, sizeof(Key)) != 0) {
    next_ = deal, run_ = ready_ = 0;
  }
  ++next_.number;
  if (ready_ == 0) {
    if (run_ < kLeastRun || !has_kernel()) {
      run_ = run_ % kLeastRun + 1;
      return deal_cards(deal, kDeckSize, decks_), decks_;
    }
    deal_rows(deal, simd::kDealsAtOnce, kDeckSize, decks_);
    ready_ = simd::kDealsAtOnce;
  }
  return decks_ + (simd::kDealsAtOnce - ready_--) * kDeckSize;
}

}  // namespace showhand
