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
          code >= 'a'};
}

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

}  // namespace showhand::bindings
