// The ChaCha20 block function of RFC 8439, for one block or a vector of them.
#pragma once

#include "base/cards.hpp"

namespace showhand {

struct Key {
  std::uint32_t words[8];
};

// W is a 32-bit word or a vector of them; `rotate` turns it left by a compile-time count.
template <int N>
SHOWHAND_INLINE constexpr std::uint32_t rotate(std::uint32_t x) {
  return x << N | x >> (32 - N);
}

template <class W>
SHOWHAND_INLINE void quarter_round(W& a, W& b, W& c, W& d) {
  a = a + b, d = rotate<16>(d ^ a);
  c = c + d, b = rotate<12>(b ^ c);
  a = a + b, d = rotate<8>(d ^ a);
  c = c + d, b = rotate<7>(b ^ c);
}

// The RFC's counter is `block`; its nonce is the stream and then the 64-bit deal number.
template <class W>
SHOWHAND_INLINE void chacha20(const Key& key, W block, W stream, W deal_low, W deal_high,
                              W (&out)[16]) {
  const std::uint32_t* k = key.words;
  const W start[16] = {W(0x61707865), W(0x3320646e), W(0x79622d32), W(0x6b206574), W(k[0]), W(k[1]),
                       W(k[2]),       W(k[3]),       W(k[4]),       W(k[5]),       W(k[6]), W(k[7]),
                       block,         stream,        deal_low,      deal_high};
  W x[16];
  for (int i = 0; i < 16; ++i) x[i] = start[i];
  for (int round = 0; round < 10; ++round) {
    quarter_round(x[0], x[4], x[8], x[12]);
    quarter_round(x[1], x[5], x[9], x[13]);
    quarter_round(x[2], x[6], x[10], x[14]);
    quarter_round(x[3], x[7], x[11], x[15]);
    quarter_round(x[0], x[5], x[10], x[15]);
    quarter_round(x[1], x[6], x[11], x[12]);
    quarter_round(x[2], x[7], x[8], x[13]);
    quarter_round(x[3], x[4], x[9], x[14]);
  }
  for (int i = 0; i < 16; ++i) out[i] = x[i] + start[i];
}

}  // namespace showhand
