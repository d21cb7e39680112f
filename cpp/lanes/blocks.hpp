// The blocks of rows that vectors are loaded from.
#pragma once

#include "base/cards.hpp"

namespace showhand::simd {

inline constexpr std::size_t kMostRows = 512;
inline constexpr std::size_t kRowStep = 32;   // a block's rows are a multiple of this
inline constexpr std::size_t kOverread = 16;  // how many bytes a load may read past the last row

// Asks for memory `ahead` bytes on, which need not exist.
SHOWHAND_INLINE void prefetch([[maybe_unused]] const void* at, [[maybe_unused]] std::size_t ahead) {
#if defined(__GNUC__)
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(at) + ahead));
#endif
}

}  // namespace showhand::simd
