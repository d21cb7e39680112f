// Blackman and Vigna's xoshiro256++, started from a deal's ChaCha20 words. It serves estimates,
// where speed counts and nothing is secret; it never deals a table.
#pragma once

#include "random/shuffle.hpp"

namespace showhand {

class FastRandom {
 public:
  explicit FastRandom(const DealId& seed) {
    Keystream words(seed);
    for (std::uint64_t& word : state_) word = words.next();
  }

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a, shifted = b << 17;
    c ^= a, d ^= b, b ^= c, a ^= d, c ^= shifted, d = std::rotl(d, 45);
    return result;
  }

  // Exactly uniform, by the same rejection as a shuffle's.
  std::uint64_t below(std::uint64_t bound) {
    for (;;) {
      std::uint64_t word = next();
      const std::uint64_t digit = take_digit(word, bound);
      if (word >= bound || word >= (0 - bound) % bound) return digit;
    }
  }

 private:
  std::uint64_t state_[4];
};

}  // namespace showhand
