// The vocabulary of the core: cards, masks and strengths.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#if defined(__CUDACC_RTC__)
#define SHOWHAND_INLINE __forceinline__
#define SHOWHAND_NOINLINE __noinline__
#elif defined(_MSC_VER)
#define SHOWHAND_INLINE __forceinline
#define SHOWHAND_NOINLINE __declspec(noinline)
#else
#define SHOWHAND_INLINE inline __attribute__((always_inline))
#define SHOWHAND_NOINLINE __attribute__((noinline))
#endif

namespace showhand {

using Card = std::uint8_t;       // 4 * rank + suit; deuce is rank 0, suits are c d h s
using Ranks = std::uint32_t;     // bit r is rank r
using Mask = std::uint64_t;      // bit 16 * suit + rank; the jokers fall on bits 13 and 29
using Strength = std::uint32_t;  // higher wins; poker's fit one 30-bit digit of a Python int

inline constexpr int kRankCount = 13;
inline constexpr int kSuitCount = 4;
inline constexpr int kDeckSize = 52;
inline constexpr int kCardIds = 54;  // with the small joker (52) and the big one (53)

inline constexpr int kDeuce = 0, kThree = 1, kFive = 3, kSix = 4, kEight = 6, kAce = 12;

inline constexpr Ranks kAllRanks = 0x1FFF;
inline constexpr Mask kEverySuit = 0x0001'0001'0001'0001;  // times ranks: those ranks in all suits
inline constexpr Mask kFullDeck = kAllRanks * kEverySuit;
inline constexpr Mask kJokers = Mask{1} << 13 | Mask{1} << 29;

constexpr int rank_of(Card card) { return card >> 2; }
constexpr int suit_of(Card card) { return card & 3; }
constexpr Card make_card(int rank, int suit) { return Card(4 * rank + suit); }
constexpr Mask bit_of(Card card) { return Mask{1} << (16 * suit_of(card) + rank_of(card)); }
constexpr Card card_at(int bit) { return make_card(bit & 15, bit >> 4); }
constexpr Card lowest_card(Mask mask) { return card_at(std::countr_zero(mask)); }
constexpr Ranks suit_ranks(Mask mask, int suit) { return Ranks(mask >> 16 * suit) & kAllRanks; }
constexpr Ranks drop_lowest(Ranks ranks) { return ranks & (ranks - 1); }
constexpr int top_rank(Ranks ranks) { return 31 - std::countl_zero(ranks); }

// The number of cards in each suit, in that suit's 16 bits. Needs no popcount instruction.
constexpr Mask suit_sizes(Mask mask) {
  mask -= mask >> 1 & 0x5555 * kEverySuit;
  mask = (mask & 0x3333 * kEverySuit) + (mask >> 2 & 0x3333 * kEverySuit);
  mask = (mask + (mask >> 4)) & 0x0F0F * kEverySuit;
  return (mask + (mask >> 8)) & 0x001F * kEverySuit;
}
constexpr int total_size(Mask sizes) { return int(sizes * kEverySuit >> 48); }
constexpr int size_of(Mask mask) { return total_size(suit_sizes(mask)); }

// bit_of() for every id: one load in place of four operations on the scalar paths.
inline constexpr struct CardBits {
  Mask of[kCardIds]{};
  constexpr CardBits() {
    for (Card card = 0; card < kCardIds; ++card) of[card] = bit_of(card);
  }
} kCardBits;

}  // namespace showhand
