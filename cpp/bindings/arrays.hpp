// NumPy arrays as the core sees them. The Python layer has chosen shapes and types already, so a
// refusal here means that a private function was misused.
#pragma once

#include "bindings/python.hpp"
#include "simd/batch.hpp"

namespace showhand::bindings {

// The view must outlive the matrix. One dimension gives one column.
inline Matrix as_matrix(const py::buffer_info& view) {
  const char code = view.format.empty() ? '?' : view.format.back();
  if (view.ndim < 1 || view.ndim > 2 || std::string_view("bBhHiIlLqQ").find(code) == size_t(-1)) {
    throw py::type_error("expected an integer array of one or two dimensions");
  }
  const bool flat = view.ndim == 1;
  return {static_cast<const char*>(view.ptr),
          std::size_t(view.shape[0]),
          flat ? 1 : std::size_t(view.shape[1]),
          view.strides[0],
          flat ? view.itemsize : view.strides[1],
          int(view.itemsize),
          code >= 'a',
          view.format[0] == (std::endian::native == std::endian::little ? '>' : '<')};
}

// An array, a tuple of one-dimensional arrays that are columns, or None for no columns.
class HeldMatrix {
 public:
  explicit HeldMatrix(py::handle given) {
    if (given.is_none()) return;
    if (!PyTuple_Check(given.ptr())) {
      matrix_ = hold(given);
      is_flat_ = views_[0].ndim == 1;
      return;
    }
    for (const py::handle column : given) {
      columns_.push_back(hold(column));
      if (columns_.back().columns != 1 || columns_.back().rows != columns_[0].rows) {
        throw py::type_error("the columns do not fit together");
      }
    }
    matrix_ = side_by_side(columns_);
  }

  const Matrix& matrix() const { return matrix_; }
  bool is_flat() const { return is_flat_; }

  const Matrix& flat() const {
    if (!is_flat_) throw py::type_error("expected an array of one dimension");
    return matrix_;
  }

 private:
  Matrix hold(py::handle array) {
    return as_matrix(views_.emplace_back(array.cast<py::buffer>().request()));
  }

  std::vector<py::buffer_info> views_;
  std::vector<Matrix> columns_;
  Matrix matrix_;
  bool is_flat_ = false;
};

// A contiguous array of T, held for as long as this lives.
template <class T>
class ContiguousArray {
 public:
  explicit ContiguousArray(py::handle array) {
    const int flags = PyBUF_C_CONTIGUOUS | (std::is_const_v<T> ? 0 : PyBUF_WRITABLE);
    if (PyObject_GetBuffer(array.ptr(), &view_, flags) < 0) throw py::error_already_set();
  }
  ContiguousArray(const ContiguousArray&) = delete;
  ~ContiguousArray() { PyBuffer_Release(&view_); }

  std::size_t size() const { return std::size_t(view_.len) / sizeof(T); }

  T* data(std::size_t expected) const {
    if (view_.itemsize != sizeof(T) || size() != expected) {
      throw py::type_error("the array has the wrong type or size");
    }
    return static_cast<T*>(view_.buf);
  }

 private:
  Py_buffer view_;
};

// Runs decode(strengths, codes) without the GIL, as simd/decode.hpp has it. Returns the place and
// the value of the first number that is no strength, for a message; or nothing.
template <class Code, class Decode>
std::string decode_array(py::handle strengths, py::handle out, std::size_t first_row,
                         Decode decode) {
  const HeldMatrix held(strengths);
  const Matrix& from = held.flat();
  const ContiguousArray<Code> codes(out);
  Code* const to = codes.data(from.rows);
  const py::gil_scoped_release released;
  const std::size_t row = decode(from, to);
  if (row == from.rows) return {};
  return "row " + std::to_string(first_row + row) + ": " + from.text(from.value(row));
}

}  // namespace showhand::bindings
