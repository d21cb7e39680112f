#include "simd/matrix.hpp"

#include "base/errors.hpp"

namespace showhand {

std::uint64_t Matrix::value(std::size_t row) const {
  return with_unsigned(item_size, [&]<class T>(T) {
    const T found = bits<T>(row);
    return is_signed ? std::uint64_t(std::make_signed_t<T>(found)) : std::uint64_t(found);
  });
}

std::string Matrix::text(std::uint64_t of) const {
  return is_signed ? std::to_string(std::int64_t(of)) : std::to_string(of);
}

std::vector<Card> Matrix::checked_row(std::size_t row) const {
  std::vector<Card> cards(columns);
  for (std::size_t i = 0; i < columns; ++i) {
    const Matrix one = column(i);
    const std::uint64_t id = one.value(row);
    if (id >= kCardIds) throw bad_card_id(one.text(id), i);
    cards[i] = Card(id);
  }
  return cards;
}

// The columns of a frame may be those of one array in row order, which is best read by rows.
Matrix side_by_side(const std::vector<Matrix>& columns) {
  Matrix whole = columns.at(0);
  whole.columns = columns.size();
  whole.column_stride = whole.item_size;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Matrix& one = columns[i];
    const auto address = [](const char* at) { return reinterpret_cast<std::uintptr_t>(at); };
    if (address(one.data) != address(whole.data) + i * whole.item_size ||
        !one.is_laid_out_as(whole)) {
      whole.apart = columns.data();
    }
  }
  return whole;
}

}  // namespace showhand
