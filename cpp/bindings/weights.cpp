// A dict of weights as an array, in which cards a < b have the index b * (b - 1) / 2 + a.
#include <pybind11/numpy.h>

#include "base/combinations.hpp"
#include "bindings/equity.hpp"

namespace showhand::bindings::for_equity {
namespace {

py::array_t<double> pair_array(double value) {
  py::array_t<double> array(kPairCount);
  std::fill_n(array.mutable_data(), kPairCount, value);
  return array;
}

bool is_two_cards(Mask mask) { return size_of(mask) == 2 && !(mask & ~kFullDeck); }

int place_in_array(Mask cards) {
  const int a = lowest_card(cards), b = lowest_card(cards & (cards - 1));
  return std::max(a, b) * (std::max(a, b) - 1) / 2 + std::min(a, b);
}

py::array_t<double> array_of_masks(const py::dict& values, double missing) {
  auto array = pair_array(missing);
  double* const data = array.mutable_data();
  for (const auto& [cards, value] : values) {
    const Mask mask = cards.cast<Mask>();
    if (!is_two_cards(mask)) throw py::type_error("expected two cards");
    data[place_in_array(mask)] = value.cast<double>();
  }
  return array;
}

// None unless each key is plainly two cards, each value a float of 0 or from `least` to 1, and
// some weight is above 0.
py::object array_of_hands(const py::dict& given, double least) {
  // A key's own code, or another thread, may change the original.
  const auto weights = py::reinterpret_steal<py::dict>(PyDict_Copy(given.ptr()));
  if (!weights.ptr()) throw py::error_already_set();
  auto array = pair_array(0);
  double* const data = array.mutable_data();
  for (const auto& [cards, value] : weights) {
    const Mask mask = read_mask(cards.ptr());
    if (!is_two_cards(mask) || !PyFloat_Check(value.ptr())) return py::none();
    const double weight = PyFloat_AS_DOUBLE(value.ptr());
    if (weight != 0 && !(least <= weight && weight <= 1)) return py::none();
    data[place_in_array(mask)] = weight == 0 ? 0 : weight;  // not -0
  }
  if (std::none_of(data, data + kPairCount, [](double x) { return x > 0; })) return py::none();
  return py::object(array);
}

}  // namespace

void bind_weights(py::module_& module) {
  module.def("array_of_masks", array_of_masks);
  module.def("array_of_hands", array_of_hands);
}

}  // namespace showhand::bindings::for_equity
