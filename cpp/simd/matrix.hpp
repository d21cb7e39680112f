// A caller's array of integers, read where it lies.
#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "base/cards.hpp"

namespace showhand {

// Strides are in bytes. Nothing need be aligned, and another thread may be writing the values.
struct Matrix {
  const char* data = nullptr;
  std::size_t rows = 0, columns = 0;
  std::ptrdiff_t row_stride = 0, column_stride = 0;
  int item_size = 1;
  bool is_signed = false;
  bool is_swapped = false;  // not in this CPU's byte order
  // A frame's columns, each with its own place and type. If set, only `rows` and `columns` count.
  const Matrix* apart = nullptr;

  const char* row_start(std::size_t row) const { return data + std::ptrdiff_t(row) * row_stride; }

  Matrix column(std::size_t index) const {
    if (apart) return apart[index];
    Matrix one = *this;
    one.data += std::ptrdiff_t(index) * column_stride;
    one.columns = 1;
    return one;
  }

  // Whether the values follow each other, row after row, in this CPU's byte order.
  bool is_packed() const {
    return !apart && !is_swapped && (columns == 1 || column_stride == item_size) &&
           row_stride == std::ptrdiff_t(columns) * item_size;
  }

  // Whether both have one type and one stride from row to row.
  bool is_laid_out_as(const Matrix& other) const {
    return row_stride == other.row_stride && item_size == other.item_size &&
           is_signed == other.is_signed && is_swapped == other.is_swapped;
  }

  // The bits of a row's first value. T is the unsigned type of `item_size` bytes.
  template <class T>
  T bits(std::size_t row) const {
    T value;
    std::memcpy(&value, row_start(row), sizeof value);
    if (!is_swapped) return value;
    std::uint64_t turned = 0;
    for (std::size_t i = 0; i < sizeof value; ++i) turned = turned << 8 | (value >> 8 * i & 0xFF);
    return T(turned);
  }

  // A row's first value, with its sign extended, and such a value as a message gives it.
  std::uint64_t value(std::size_t row) const;
  std::string text(std::uint64_t of) const;

  // One row as card ids; a CardError names the first value that is none.
  std::vector<Card> checked_row(std::size_t row) const;
};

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

// One-column matrices of equal length, side by side. They must outlive the result.
Matrix side_by_side(const std::vector<Matrix>& columns);

}  // namespace showhand
