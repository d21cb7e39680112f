// What threads share. These are the tests to run under ThreadSanitizer.
#include "random/rng.hpp"
#include "rankings/mask_ranking.hpp"
#include "simd/batch.hpp"
#include "simd/deal_rows.hpp"
#include "tests/check.hpp"

using namespace showhand;

TEST(threads_sharing_an_rng_get_each_deal_once) {
  Rng rng(0, 0);
  std::vector<int> taken(200'000);
  Workers{4, {}}.run(taken.size() / 2, [&](std::size_t, int) {
    const std::uint64_t first = rng.reserve(2).number;
    ++taken[first], ++taken[first + 1];
  });
  CHECK(std::count(taken.begin(), taken.end(), 1) == std::ptrdiff_t(taken.size()));
}

TEST(threads_score_a_batch_as_one_does) {
  constexpr std::size_t kRows = 300'001;
  std::vector<Card> cards(kRows * 7);
  deal_rows({}, kRows, 7, cards.data());
  const Matrix rows{reinterpret_cast<const char*>(cards.data()), kRows, 7, 7, 1};
  std::vector<Strength> alone(kRows), together(kRows);
  score_cards(*make_mask_ranking({"poker"}), rows, {}, alone.data(), {1, {}});
  score_cards(*make_mask_ranking({"poker"}), rows, {}, together.data(), {4, {}});
  CHECK(alone == together);
}

TEST(threads_stop_at_the_first_exception) {
  bool caught = false;
  try {
    Workers{4, {}}.run(std::size_t{1} << 50, [](std::size_t task, int) {
      if (task == 1000) throw std::range_error("stop");
    });
  } catch (const std::range_error&) {
    caught = true;
  }
  CHECK(caught);
}
