// A suit's share of a hand is a kind (how many cards in the hole and on the board) and a number
// (which ranks). Sorting the four forgets their names. The kinds then pick a block of indexes, in
// which each group of equal kinds is one digit: the rank of its numbers among all such multisets.
#include "odds/hand_index.hpp"

#include "base/combinations.hpp"
#include "base/errors.hpp"
#include "simd/in_blocks.hpp"
#include "simd/kernel.hpp"

namespace showhand::odds {
namespace {

constexpr int kMostOnBoard = 5;
constexpr unsigned kKinds = 3 * 8;  // a kind is 8 * hole cards + board cards

// The ways to choose a suit's board ranks beside its hole ranks.
constexpr std::uint32_t board_ways(int hole, int board) {
  return std::uint32_t(choose(kRankCount - hole, board));
}

// Sets of up to five ranks are numbered among those of their size, in the order of their bits.
struct Tables {
  std::uint16_t sets[kMostOnBoard + 1][choose(kRankCount, kMostOnBoard)]{};
  std::uint16_t code[kAllRanks + 1]{};  // 8 * a set's number + its size
  // By the code of a suit's hole ranks and its size on the board: its key, less the board's number.
  std::uint32_t key[8 * choose(kRankCount, 2)][kMostOnBoard + 1]{};
  Mask above[64]{};  // the rest of a bit's suit

  Tables() {
    int counts[kMostOnBoard + 1]{};
    for (Ranks ranks = 0; ranks <= kAllRanks; ++ranks) {
      const int size = std::popcount(ranks);
      if (size > kMostOnBoard) continue;
      const int number = counts[size]++;
      sets[size][number] = std::uint16_t(ranks), code[ranks] = std::uint16_t(8 * number + size);
      for (int board = 0; size <= 2 && board <= kMostOnBoard; ++board) {
        key[code[ranks]][board] = ((8 * size + board) << 16) + number * board_ways(size, board);
      }
    }
    for (int bit = 0; bit < 64; ++bit) above[bit] = Mask{0xFFFF} << (bit & 48) & ~Mask{1} << bit;
  }
};

const Tables& tables() {
  static const Tables made;
  return made;
}

// The first suit has a hole card, and the last has what the others leave.
constexpr unsigned layout_key(unsigned first, unsigned second, unsigned third) {
  return (first - 8) << 6 | (second & 7) << 3 | third;
}

// How many multisets of one to three numbers have them all below `bound`.
constexpr std::uint32_t multisets(std::uint32_t bound, int size) {
  const std::uint32_t pairs = bound * (bound + 1) / 2;
  return size == 1 ? bound : size == 2 ? pairs : pairs * (bound + 2) / 3;
}

SHOWHAND_INLINE void put_in_order(std::int32_t& high, std::int32_t& low) {
  const std::int32_t change = (high ^ low) & -(high < low);  // a branch would be a coin toss
  high ^= change, low ^= change;
}

// The first suit in order is spades.
constexpr Mask in_suit(Ranks ranks, int place) { return Mask{ranks} << 16 * (3 - place); }

void write_from_top(Mask cards, Card* out) {
  Card* end = out;
  for (; cards; cards &= cards - 1) *end++ = lowest_card(cards);
  std::sort(out, end, std::greater{});
}

}  // namespace

const HandIndex& HandIndex::of_street(std::size_t hole_size, std::size_t board_size) {
  if (hole_size != 2 || board_size == 1 || board_size == 2 || board_size > kMostOnBoard) {
    throw CardError("hand_index takes 2 hole cards and a board of 0, 3, 4 or 5, not " +
                    std::to_string(hole_size) + " and " + std::to_string(board_size));
  }
  static const HandIndex streets[] = {HandIndex(0), HandIndex(3), HandIndex(4), HandIndex(5)};
  return streets[board_size ? board_size - 2 : 0];
}

HandIndex::HandIndex(int board_size) {
  shape_.name = "hand_index", shape_.hole = {2, 2}, shape_.board = {board_size, board_size};
  for (unsigned a = 0; a < kKinds; ++a) {
    for (unsigned b = 0; b <= a; ++b) {
      for (unsigned c = 0; c <= b && c < 8; ++c) {
        const int d = board_size - int(a % 8 + b % 8 + c);
        if (a / 8 + b / 8 == 2 && 0 <= d && d <= int(c)) add_layout({a, b, c, unsigned(d)});
      }
    }
  }
}

void HandIndex::add_layout(const std::array<unsigned, kSuitCount>& kinds) {
  // 6 * multisets(x, alike) by powers of x. A suit with a hole card is never one of four alike.
  constexpr std::uint32_t kTerms[3][3] = {{6, 0, 0}, {3, 3, 0}, {2, 3, 1}};
  layout_of_[layout_key(kinds[0], kinds[1], kinds[2])] = std::uint8_t(layouts_.size());
  Layout& layout = layouts_.emplace_back();
  std::uint32_t count = 1, step = 1;
  for (int i = kSuitCount - 1, alike = 0; i >= 0; --i) {
    if (alike && kinds[i] != kinds[i + 1]) alike = 0, step = count;
    Suit& suit = layout.suits[i];
    suit.hole = int(kinds[i] / 8), suit.board = int(kinds[i] % 8);
    suit.alike = ++alike, suit.step = step;
    suit.board_ways = board_ways(suit.hole, suit.board);
    suit.ways = std::uint32_t(choose(kRankCount, suit.hole)) * suit.board_ways;
    for (int power = 0; power < 3; ++power) suit.terms[power] = step * kTerms[alike - 1][power];
    count = step * multisets(suit.ways, alike);
  }
  layout.first = size_;
  size_ += count;
}

// Three short loops beat one long chain of dependent steps, and the second runs in vectors.
bool HandIndex::index_masks(const Mask* holes, const Mask* boards, std::size_t count,
                            std::uint32_t* out) const {
  const Tables& table = tables();
  std::int32_t keys[kSuitCount][simd::kMostRows];  // a suit's kind << 16 | its number
  Mask in_both = 0;
  for (std::size_t row = 0; row < count; ++row) {
    const Mask hole = holes[row];
    Mask board = boards[row];
    in_both |= hole & board;
    // A board's ranks are numbered among those that the hole leaves, so the higher ones move down.
    board &= ~hole;
    board -= (board & table.above[63 - std::countl_zero(hole | 1)]) >> 1;
    board -= (board & table.above[std::countr_zero(hole | Mask{1} << 63)]) >> 1;
    for (int suit = 0; suit < kSuitCount; ++suit) {
      const unsigned own = table.code[suit_ranks(hole, suit)];
      const unsigned shared = table.code[suit_ranks(board, suit)];
      keys[suit][row] = table.key[own][shared % 8] + shared / 8;
    }
  }

  const int all_kinds = 8 * 2 + shape_.board.most;
  int missing = 0;
  for (std::size_t row = 0; row < count; ++row) {
    std::int32_t a = keys[0][row], b = keys[1][row], c = keys[2][row], d = keys[3][row];
    missing |= all_kinds - (a >> 16) - (b >> 16) - (c >> 16) - (d >> 16);
    put_in_order(a, b), put_in_order(c, d), put_in_order(a, c), put_in_order(b, d);
    put_in_order(b, c);
    keys[0][row] = a & 0xFFFF, keys[1][row] = b & 0xFFFF;
    keys[2][row] = c & 0xFFFF, keys[3][row] = d & 0xFFFF;
    out[row] = layout_key(a >> 16, b >> 16, c >> 16);
  }
  if (in_both || missing) return false;

  for (std::size_t row = 0; row < count; ++row) {
    const Layout& layout = layouts_[layout_of_[out[row]]];
    // Only the second suit can be the first of three alike, and the last always counts by ones.
    const auto part = [&](int place) {
      const auto& terms = layout.suits[place].terms;
      const std::uint32_t x = keys[place][row];
      return x * (terms[0] + x * (terms[1] + (place == 1 ? x * terms[2] : 0)));
    };
    out[row] = layout.first + (part(0) + part(1) + part(2)) / 6 + keys[3][row];
  }
  return true;
}

std::uint32_t HandIndex::index(Mask hole, Mask board) const {
  std::uint32_t found = 0;
  index_masks(&hole, &board, 1, &found);
  return found;
}

void HandIndex::index_rows(const Matrix& holes, const Matrix& boards, std::uint32_t* out,
                           const Workers& workers) const {
  const auto index_block = [&](const Block& block, std::uint32_t* to) {
    const simd::Kernel& kernel = simd::active_kernel();
    const int width = block.board.width;
    alignas(64) Mask own[simd::kMostRows], shared[simd::kMostRows];
    if (!kernel.to_masks(block.own.cards, block.count, 2, own)) return false;
    if (!width) std::fill_n(shared, block.count, 0);
    if (width && !kernel.to_masks(block.board.cards, block.count, width, shared)) return false;
    return index_masks(own, shared, block.count, to);
  };
  score_in_blocks(shape_, index_block, holes, boards, out, workers);
}

void HandIndex::hand_at(std::uint32_t index, Card* hole, Card* board) const {
  const Layout& layout = std::ranges::upper_bound(layouts_, index, {}, &Layout::first)[-1];
  index -= layout.first;
  Mask own = 0, shared = 0;
  for (int place = 0; place < kSuitCount; ++place) {
    const Suit& suit = layout.suits[place];
    const std::uint32_t digit = index / suit.step;
    std::uint32_t number = suit.alike == 1 ? digit : 0;
    for (std::uint32_t end = suit.ways; suit.alike > 1 && number + 1 < end;) {
      const std::uint32_t middle = (number + end) / 2;
      (multisets(middle, suit.alike) <= digit ? number : end) = middle;
    }
    index -= suit.step * multisets(number, suit.alike);

    const Ranks held = tables().sets[suit.hole][number / suit.board_ways];
    Ranks shown = tables().sets[suit.board][number % suit.board_ways];
    for (Ranks rest = held; rest; rest = drop_lowest(rest)) shown += shown & (rest | (0 - rest));
    own |= in_suit(held, place), shared |= in_suit(shown, place);
  }
  write_from_top(own, hole), write_from_top(shared, board);
}

std::map<std::array<Card, 3>, int> distinct_flops() {
  std::map<std::array<Card, 3>, int> weights;
  for_each_subset(kFullDeck, 3, [&](Mask flop) {
    std::array<Ranks, kSuitCount> suits;
    for (int suit = 0; suit < kSuitCount; ++suit) suits[suit] = suit_ranks(flop, suit);
    std::ranges::sort(suits, std::greater{}, [](Ranks x) { return std::pair(size_of(x), x); });
    Mask renamed = 0;
    for (int place = 0; place < kSuitCount; ++place) renamed |= in_suit(suits[place], place);
    std::array<Card, 3> cards;
    write_from_top(renamed, cards.data());
    ++weights[cards];
  });
  return weights;
}

}  // namespace showhand::odds
