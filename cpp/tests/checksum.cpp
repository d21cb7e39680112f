// The checksum of showhand/_checksum.py, for CPUs and systems where no Python is at hand. That file
// explains the numbers. Its one argument is the lines of checksum.txt, joined by spaces.
#include <cstdio>

#include "rankings/mask_ranking.hpp"
#include "rankings/niuniu.hpp"
#include "rankings/three_card.hpp"
#include "rankings/wild_poker.hpp"
#include "simd/batch.hpp"
#include "simd/deal_rows.hpp"
#include "simd/kernel.hpp"

namespace showhand {
namespace {

constexpr Key kKey{{2024}};
constexpr std::size_t kHands = 100, kDeals = 150;

struct Size {
  std::size_t own, board;
};

struct Case {
  std::shared_ptr<const Ranking> ranking;
  std::vector<Size> sizes;
};

std::vector<Case> cases() {
  using enum MaskRule::Kind;
  const std::vector<Size> pooled{{5, 0}, {6, 0}, {2, 5}}, omaha{{4, 3}, {4, 5}, {6, 5}},
      partial{{2, 0}, {4, 0}, {7, 0}}, three{{3, 0}}, seven{{7, 0}};
  const auto plain = [](MaskRule::Kind kind) { return make_mask_ranking({"", {kind}}); };
  const SuitValues suits{0, 1, 2, 3};
  const Special235 trips = Special235::kTrips, off = Special235::kOff;
  return {
      {plain(kPoker), pooled},
      {make_mask_ranking({"", {kPoker}, true}), partial},
      {make_wild_poker(3, 0, false), seven},
      {make_wild_poker(1, kEverySuit | kJokers, false), seven},
      {plain(kShortDeck), pooled},
      {plain(kShortDeckTripsHigh), seven},
      {make_mask_ranking({"", {kSuoha, false, {0, 1, 2, 3}}}), pooled},
      {make_mask_ranking({"", {kSuoha, true, {0, 1, 2, 3}}, true}), partial},
      {make_mask_ranking({"", {kHongKong, false, {1, 0, 2, 3}}}), pooled},
      {plain(kDeuceSeven), {Size{5, 0}}},
      {plain(kRazz), pooled},
      {plain(kEightOrBetter), pooled},
      {plain(kBadugi), {Size{4, 0}}},
      {plain(kOmaha), omaha},
      {plain(kOmahaEightOrBetter), omaha},
      {make_three_card({"", true, true, A23::kLowest, trips, {}, false, 0}), three},
      {make_three_card({"", true, true, A23::kLowest, trips, suits, false, kJokers}), three},
      {make_three_card({"", false, true, A23::kHighest, off, {}, false, 0}), three},
      {make_three_card({"", false, true, A23::kHighest, off, {}, true, 0}), three},
      {make_three_card({"", false, false, A23::kLowest, off, {}, false, 0}), three},
  };
}

std::vector<Case> niuniu_cases() {
  const auto niuniu = [](unsigned categories, int clubs, int diamonds) {
    return make_mask_ranking({"", {MaskRule::kNiuniu, false, {clubs, diamonds, 2, 3}, categories}});
  };
  const unsigned four_flowers = 1 << int(NiuniuCategory::kFourFlowers);
  return {{niuniu(~four_flowers, 1, 0), {Size{5, 0}}},
          {niuniu(2 * four_flowers - 1, 0, 1), {Size{2, 3}}}};
}

// Rows of `width` cards, kHands from each part of the pack.
std::vector<Card> hands(const Shape& shape, std::size_t width, std::uint32_t stream) {
  std::vector<Card> rows;
  for (int part = 0; part < 4; ++part) {
    std::vector<Card> cards;
    for (Card card : shape.pack()) {
      const bool in_part[] = {true, card < 20 || card >= 44, card >= 28, card % 4 >= 2};
      if (in_part[part]) cards.push_back(card);
    }
    for (std::size_t i = 0; i < kHands; ++i) {
      const DealId deal{kKey, stream, rows.size() / width};
      for (auto place : deal_positions(deal, width, cards.size() - 1)) rows.push_back(cards[place]);
    }
  }
  return rows;
}

std::vector<Strength> score(const Ranking& ranking, const std::vector<Card>& rows, Size size,
                            bool in_batches) {
  const std::size_t width = size.own + size.board;
  std::vector<Strength> strengths(rows.size() / width);
  if (in_batches) {
    const auto columns = [&](std::size_t first, std::size_t count) {
      return Matrix{reinterpret_cast<const char*>(rows.data() + first), strengths.size(), count,
                    std::ptrdiff_t(width), 1};
    };
    score_cards(ranking, columns(0, size.own), columns(size.own, size.board), strengths.data(), {});
    return strengths;
  }
  for (std::size_t i = 0; i < strengths.size(); ++i) {
    const auto row = std::span(rows).subspan(i * width, width);
    strengths[i] =
        ranking.score(ranking.shape().checked(row.first(size.own), row.last(size.board)));
  }
  return strengths;
}

std::vector<Card> deal(DealId next, int size, bool in_batches) {
  std::vector<Card> rows(kDeals * size);
  if (in_batches) return deal_rows(next, kDeals, size, rows.data()), rows;
  for (std::size_t i = 0; i < kDeals; ++i, ++next.number) deal_cards(next, size, &rows[i * size]);
  return rows;
}

std::string checksum(const std::vector<Case>& line, bool in_batches) {
  std::uint64_t total = 0xCBF29CE4'84222325;
  const auto add = [&](const auto& numbers) {
    for (std::uint64_t number : numbers) total = (total ^ number) * 0x100'000001B3;
  };
  std::uint32_t stream = 0;
  for (const auto& [ranking, sizes] : line) {
    for (Size size : sizes) {
      add(score(*ranking, hands(ranking->shape(), size.own + size.board, stream), size,
                in_batches));
    }
    ++stream;
  }
  const DealId runs[] = {
      {kKey, 0, 0}, {kKey, 0, 57'900}, {kKey, 0, 1'185'000}, {kKey, 0xFFFFFFFF, 0xFFFFFFFF - 29}};
  for (const DealId& first : runs) {
    for (int size : {1, 7, 23, 52}) add(deal(first, size, in_batches));
  }
  char text[17];
  std::snprintf(text, sizeof text, "%016llx", static_cast<unsigned long long>(total));
  return text;
}

std::string checksums(bool in_batches) {
  return checksum(cases(), in_batches) + " " + checksum(niuniu_cases(), in_batches);
}

}  // namespace
}  // namespace showhand

int main(int count, char** arguments) {
  using namespace showhand;
  if (count != 2) return std::fputs("usage: checksum EXPECTED\n", stderr), 2;
  bool wrong = false;
  const auto report = [&](const char* name, const std::string& found) {
    std::printf("%s %s%s\n", found.c_str(), name, found == arguments[1] ? "" : ": WRONG");
    wrong |= found != arguments[1];
  };
  report("scalar", checksums(false));
  for (const simd::Kernel* kernel : simd::usable_kernels()) {
    simd::use_kernel(*kernel);
    report(kernel->name, checksums(true));
  }
  return wrong;
}
