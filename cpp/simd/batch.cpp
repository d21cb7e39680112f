#include "simd/batch.hpp"

#include <atomic>
#include <cstring>

#include "base/errors.hpp"
#include "simd/kernel.hpp"
#include "simd/score_block.hpp"

namespace showhand {
namespace {

constexpr std::size_t kRowsPerTask = 64 * simd::kMostRows;

template <class T>
T load(const char* at) {
  T value;
  std::memcpy(&value, at, sizeof value);  // NumPy arrays need not be aligned
  return value;
}

// Calls use(T{}) with the unsigned type of `size` bytes.
template <class Use>
auto with_unsigned(int size, Use use) {
  switch (size) {
    case 1: return use(std::uint8_t{});
    case 2: return use(std::uint16_t{});
    case 4: return use(std::uint32_t{});
    default: return use(std::uint64_t{});
  }
}

const char* row_start(const Matrix& matrix, std::size_t row) {
  return matrix.data + std::ptrdiff_t(row) * matrix.row_stride;
}

bool is_packed(const Matrix& matrix) {
  return (matrix.columns == 1 || matrix.column_stride == matrix.item_size) &&
         matrix.row_stride == std::ptrdiff_t(matrix.columns) * matrix.item_size;
}

// Copies rows into bytes. False if that would lose a bit, as for 256 or a negative number.
template <class T>
bool narrow(const Matrix matrix, std::size_t first, std::size_t count, Card* __restrict out) {
  const char* const start = row_start(matrix, first);
  T seen = 0;
  const auto copy = [&](const char* from, Card& to) {
    const T value = load<T>(from);
    seen |= value;
    to = Card(value);
  };
  if (is_packed(matrix)) {
    for (std::size_t i = 0; i < count * matrix.columns; ++i) copy(start + i * sizeof(T), out[i]);
  } else {
    for (std::size_t column = 0; column < matrix.columns; ++column) {
      const char* from = start + std::ptrdiff_t(column) * matrix.column_stride;
      for (std::size_t row = 0; row < count; ++row) {
        copy(from + std::ptrdiff_t(row) * matrix.row_stride, out[row * matrix.columns + column]);
      }
    }
  }
  return seen < 64;
}

// Gives a block of rows the layout that Block promises, in place where it already has it.
class RowBuffer {
 public:
  bool fill(const Matrix& matrix, std::size_t first, std::size_t count, std::size_t padded,
            Block::Rows& rows) {
    const std::size_t width = matrix.columns;
    rows = {bytes_, int(width)};
    if (width > 0 && matrix.item_size == 1 && is_packed(matrix) &&
        first + padded + simd::kOverread <= matrix.rows) {
      rows.cards = reinterpret_cast<const Card*>(row_start(matrix, first));
      return true;
    }
    const bool fits = with_unsigned(
        matrix.item_size, [&]<class T>(T) { return narrow<T>(matrix, first, count, bytes_); });
    for (std::size_t row = count; row < padded; ++row)
      std::copy_n(bytes_, width, bytes_ + row * width);
    std::fill_n(bytes_ + padded * width, simd::kOverread, Card{0});
    return fits;
  }

 private:
  Card bytes_[simd::kMostRows * Hand::kMost + simd::kOverread];
};

// Runs score(first, count, padded, out) over all blocks. The kernels say only that something was
// wrong, so after a failure check(row) goes over the rows again to name the first bad one.
template <class Score, class Check>
void for_each_block(std::size_t rows, Strength* out, const Workers& workers, Score score,
                    Check check) {
  std::atomic<std::size_t> suspect = rows;
  workers.run(pieces(rows, kRowsPerTask), [&](std::size_t task, int) {
    const std::size_t end = std::min(rows, (task + 1) * kRowsPerTask);
    for (std::size_t first = task * kRowsPerTask; first < end && first < suspect;
         first += simd::kMostRows) {
      const std::size_t count = std::min(simd::kMostRows, end - first);
      const std::size_t padded = pieces(count, simd::kRowStep) * simd::kRowStep;
      Strength tail[simd::kMostRows];
      if (!score(first, count, padded, count == padded ? out + first : tail)) {
        for (std::size_t seen = suspect; first < seen;) suspect.compare_exchange_weak(seen, first);
      } else if (count != padded) {
        std::copy_n(tail, count, out + first);
      }
    }
  });
  if (suspect == rows) return;
  for (std::size_t row = suspect; row < rows; ++row) {
    try {
      check(row);
    } catch (const CardError& error) {
      throw CardError("row " + std::to_string(row) + ": " + error.what());
    }
  }
  throw CardError("the array changed while it was being read");
}

}  // namespace

std::vector<Card> Matrix::checked_row(std::size_t row) const {
  std::vector<Card> cards(columns);
  for (std::size_t i = 0; i < columns; ++i) {
    with_unsigned(item_size, [&]<class T>(T) {
      const T value = load<T>(row_start(*this, row) + std::ptrdiff_t(i) * column_stride);
      cards[i] = Card(value);
      if (value < kCardIds) return;
      throw bad_card_id(
          is_signed ? std::to_string(std::make_signed_t<T>(value)) : std::to_string(value), i);
    });
  }
  return cards;
}

void score_cards(const Ranking& ranking, const Matrix& own, const Matrix& board, Strength* out,
                 const Workers& workers) {
  ranking.shape().check_counts(own.columns, board.columns);
  const auto score = [&](std::size_t first, std::size_t count, std::size_t padded, Strength* to) {
    RowBuffer own_buffer, board_buffer;
    Block block{padded, {}, {}};
    return own_buffer.fill(own, first, count, padded, block.own) &&
           board_buffer.fill(board, first, count, padded, block.board) &&
           score_block(ranking, block, to);
  };
  for_each_block(own.rows, out, workers, score, [&](std::size_t row) {
    const std::vector<Card> own_cards = own.checked_row(row);
    ranking.shape().checked(own_cards, board.checked_row(row));
  });
}

void score_masks(const Ranking& ranking, const Matrix& masks, Strength* out,
                 const Workers& workers) {
  if (!ranking.shape().is_pooled()) {
    throw CardError(ranking.shape().name + " takes hole cards and a board, not masks");
  }
  const bool in_place =
      is_packed(masks) && reinterpret_cast<std::uintptr_t>(masks.data) % alignof(Mask) == 0;
  const auto score = [&](std::size_t first, std::size_t count, std::size_t padded, Strength* to) {
    if (in_place && count == padded) {
      return score_mask_block(ranking, reinterpret_cast<const Mask*>(masks.data) + first, count,
                              to);
    }
    Mask staged[simd::kMostRows];
    for (std::size_t i = 0; i < padded; ++i) {
      staged[i] = load<Mask>(row_start(masks, first + (i < count ? i : 0)));
    }
    return score_mask_block(ranking, staged, padded, to);
  };
  for_each_block(masks.rows, out, workers, score, [&](std::size_t row) {
    ranking.shape().checked(load<Mask>(row_start(masks, row)));
  });
}

}  // namespace showhand
