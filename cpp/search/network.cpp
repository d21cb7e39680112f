#include "search/network.hpp"

#include "base/cards.hpp"
#include "base/errors.hpp"

namespace showhand::search {

namespace {

constexpr Row kZeros{};

// Four at a time, so that the total is stored less often. Inlined, GCC would not vectorise it.
SHOWHAND_NOINLINE void add_rows(Row& __restrict total, const Row& a, const Row& b, const Row& c,
                                const Row& d) {
  for (int i = 0; i < kHidden; ++i) total[i] += (a[i] + b[i]) + (c[i] + d[i]);
}

}  // namespace

Network Network::read(std::string_view bytes, std::size_t rows) {
  Network network{std::vector<Row>(rows)};
  std::size_t at = 0;
  const auto next = [&] { return std::uint8_t(at++ < bytes.size() ? bytes[at - 1] : 0); };
  for (Row& row : network.rows) {
    const int low = next(), scale = low | next() << 8;
    if (!scale) continue;
    for (float& weight : row) weight = float(std::int8_t(next()) * scale) * kScaleUnit;
  }
  if (at != bytes.size()) throw ShowhandError("a bot's weights are damaged; reinstall showhand");
  return network;
}

Row Network::sum(const Features& features, const Row& start) const {
  Row total = start;
  const auto on = features.rows();
  const auto row = [&](std::size_t i) -> const Row& {
    return i < on.size() ? rows[on[i]] : kZeros;
  };
  for (std::size_t i = 0; i < on.size(); i += 4)
    add_rows(total, row(i), row(i + 1), row(i + 2), row(i + 3));
  return total;
}

float Network::output(const Row& sum, int head) const {
  constexpr int kLanes = kHidden / 4;
  const Row& weights = rows[head];
  Row active;
  for (int i = 0; i < kHidden; ++i) active[i] = sum[i] > 0 ? sum[i] : 0;
  const auto term = [&](int i) { return active[i] * weights[i]; };
  float parts[kLanes], total[4] = {};
  for (int i = 0; i < kLanes; ++i) {
    parts[i] = (term(i) + term(i + kLanes)) + (term(i + 2 * kLanes) + term(i + 3 * kLanes));
  }
  for (int i = 0; i < kLanes; ++i) total[i % 4] += parts[i];
  return (total[0] + total[1]) + (total[2] + total[3]);
}

}  // namespace showhand::search
