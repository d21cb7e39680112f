// Small learned networks: features pick rows of weights, which are summed, rectified and weighed by
// another row. Sums have a fixed order and call no library, so every CPU gives the same answer.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace showhand::search {

inline constexpr int kHidden = 128;

struct alignas(64) Row : std::array<float, kHidden> {};

// The rows that are on. Each call takes the next rows, so a list of calls defines a layout.
class Features {
 public:
  explicit Features(int first_row) : next_(first_row) {}

  // One of `range` rows; a value beyond them takes the nearest.
  void one(int value, int range) { on(block(range) + std::clamp(value, 0, range - 1)); }
  void two(int a, int a_range, int b, int b_range) {
    one(std::clamp(a, 0, a_range - 1) * b_range + std::clamp(b, 0, b_range - 1), a_range * b_range);
  }
  // Returns the first of `range` rows, of which any may be turned on.
  int block(int range) { return (next_ += range) - range; }
  void on(int row) { rows_[count_++] = std::uint16_t(row); }

  std::span<const std::uint16_t> rows() const { return {rows_, std::size_t(count_)}; }

 private:
  std::uint16_t rows_[128];
  int count_ = 0, next_;
};

struct Network {
  std::vector<Row> rows;

  // Each row is 16 bits of scale, low byte first, and unless that is 0, a signed byte a weight.
  static Network read(std::string_view bytes, std::size_t rows);
  static constexpr float kScaleUnit = 1.0f / (1 << 18);

  Row sum(const Features& features, const Row& start = {}) const;
  float output(const Row& sum, int head) const;
};

// Near e to the power of x, for x up to 0.
inline float decay(float x) {
  x = std::max(1 + x / 64, 0.5f);
  for (int i = 0; i < 6; ++i) x *= x;
  return x;
}

}  // namespace showhand::search
