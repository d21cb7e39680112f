// A caller's array on a GPU, of any integer type and strides.
#pragma once

#include "base/cards.hpp"

namespace showhand::gpu {

inline constexpr Mask kNoCard = Mask{1} << 63;  // in no deck

// Python packs these as six 64-bit numbers. Strides are in bytes.
struct Array {
  const char* data;
  std::int64_t row_stride, place_stride, card_stride, cards, item_size;

  bool is_flat() const { return cards < 0; }

  // Calls use(an unsigned number of the items' size). A negative item comes out as a large one.
  template <class Use>
  SHOWHAND_INLINE std::uint64_t with_item(Use use) const {
    if (item_size == 1) return use(std::uint8_t{});
    if (item_size == 8) return use(std::uint64_t{});
    return item_size == 4 ? use(std::uint32_t{}) : use(std::uint16_t{});
  }

  std::uint64_t value(std::int64_t row) const {
    return with_item(
        [&]<class Item>(Item) { return *reinterpret_cast<const Item*>(data + row * row_stride); });
  }

  // A duplicate shows as a mask with too few cards. No place has more than seven.
  Mask mask(std::int64_t row, int place = 0) const {
    const char* const first = data + row * row_stride + place * place_stride;
    return cards == 0 ? 0 : with_item([&]<class Item>(Item) {
      Item ids[7];  // all the loads start before the first is waited for
      for (int i = 0; i < 7; ++i) {
        if (i < int(cards)) ids[i] = *reinterpret_cast<const Item*>(first + i * card_stride);
      }
      Mask mask = 0;
      for (int i = 0; i < 7 && i < int(cards); ++i)
        mask |= ids[i] < kCardIds ? bit_of(Card(ids[i])) : kNoCard;
      return mask;
    });
  }
};

inline constexpr int kThreadsInBlock = 256;  // as Python launches them

// The row, or the first of the rows, of the calling thread.
inline std::int64_t thread_index() { return std::int64_t(blockIdx.x) * blockDim.x + threadIdx.x; }

// Each kernel's last argument points to a number that the host reads afterwards. A thread that
// meets a bad row writes there how many rows, from the first, are sure to hold one. The CPU then
// reads those, and words the error.
using Refusal = std::int64_t*;

}  // namespace showhand::gpu
