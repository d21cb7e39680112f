#include "random/shuffle.hpp"

#include <numeric>
#include <utility>

namespace showhand {

void Keystream::refill() {
  chacha20(deal_.key, blocks_++, deal_.stream, std::uint32_t(deal_.number),
           std::uint32_t(deal_.number >> 32), block_);
  used_ = 0;
}

void deal_cards(const DealId& deal, int count, Card* __restrict out) {
  std::uint32_t deck[kDeckSize];  // with bytes, the load after each store stalls far more often
  std::iota(deck, deck + kDeckSize, 0u);
  draw_swaps(Keystream(deal), count, kDeckSize - 1, [&](std::uint64_t i, std::uint64_t j) {
    out[i] = Card(deck[j]);
    deck[j] = deck[i];
  });
}

std::vector<std::uint64_t> deal_positions(const DealId& deal, std::size_t count, std::uint64_t last,
                                          void (*watch)()) {
  // The first `count` places are an array. Of the places past them only those swapped are kept, in
  // an open-addressed table: they are uniform, so need no hash, and none is the free slot's 0.
  const bool dense = last / 8 <= count;
  std::vector<std::uint64_t> front(dense ? std::size_t(last) + 1 : count);
  std::iota(front.begin(), front.end(), std::uint64_t{0});
  std::vector<std::pair<std::uint64_t, std::uint64_t>> rest(dense ? 0 : count + count / 2 + 1);
  const auto at = [&](std::uint64_t place) -> std::uint64_t& {
    if (place < front.size()) return front[place];
    std::size_t slot = std::size_t(place % rest.size());
    while (rest[slot].first && rest[slot].first != place) slot = (slot + 1) % rest.size();
    if (!rest[slot].first) rest[slot] = {place, place};
    return rest[slot].second;
  };
  draw_swaps(Keystream(deal), count, last, [&](std::uint64_t i, std::uint64_t j) {
    if (watch && i % 65536 == 65535) watch();
    std::swap(front[i], at(j));
  });
  front.resize(count);
  return front;
}

std::uint64_t first_position(const DealId& deal, std::uint64_t last) {
  std::uint64_t position = 0;
  draw_swaps(Keystream(deal), 1, last, [&](std::uint64_t, std::uint64_t j) { position = j; });
  return position;
}

}  // namespace showhand
