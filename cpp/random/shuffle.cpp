#include "random/shuffle.hpp"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace showhand {
namespace {

// Calls take(i, j) for i below `count`, with j uniform in i..last.
template <class Take>
void draw_swaps(const DealId& deal, std::size_t count, std::uint64_t last, Take take) {
  Keystream words(deal);
  std::uint64_t i = 0;
  if (count > 0 && last == ~std::uint64_t{0}) take(i++, words.next());  // a bound of 2^64
  while (i < count && i < last) {
    const std::uint64_t bound = last - i + 1;
    const DrawGroup group = bound <= kDeckSize ? kDrawGroups.from[bound] : DrawGroup(bound);
    std::uint64_t word = words.next();
    while (!group.accepts(word)) word = words.next();
    for (int draw = 0; draw < group.draws && i < count; ++draw, ++i) {
      take(i, i + take_digit(word, last - i + 1));
    }
  }
  if (i < count) take(i, i);
}

}  // namespace

void Keystream::refill() {
  chacha20(deal_.key, blocks_++, deal_.stream, std::uint32_t(deal_.number),
           std::uint32_t(deal_.number >> 32), block_);
  used_ = 0;
}

void deal_cards(const DealId& deal, int count, Card* __restrict out) {
  std::uint32_t deck[kDeckSize];  // with bytes, the load after each store stalls far more often
  std::iota(deck, deck + kDeckSize, 0u);
  draw_swaps(deal, count, kDeckSize - 1, [&](std::uint64_t i, std::uint64_t j) {
    out[i] = Card(deck[j]);
    deck[j] = deck[i];
  });
}

std::vector<std::uint64_t> deal_positions(const DealId& deal, std::size_t count,
                                          std::uint64_t last) {
  // The first `count` places are an array; of the places past them, only those swapped are kept.
  std::vector<std::uint64_t> front(last / 8 <= count ? std::size_t(last) + 1 : count);
  std::iota(front.begin(), front.end(), std::uint64_t{0});
  std::unordered_map<std::uint64_t, std::uint64_t> rest;
  draw_swaps(deal, count, last, [&](std::uint64_t i, std::uint64_t j) {
    std::swap(front[i], j < front.size() ? front[j] : rest.try_emplace(j, j).first->second);
  });
  front.resize(count);
  return front;
}

std::uint64_t first_position(const DealId& deal, std::uint64_t last) {
  std::uint64_t position = 0;
  draw_swaps(deal, 1, last, [&](std::uint64_t, std::uint64_t j) { position = j; });
  return position;
}

}  // namespace showhand
