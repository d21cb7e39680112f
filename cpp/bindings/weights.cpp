// Weights as an array, in which cards a < b have the index b * (b - 1) / 2 + a.
#include <pybind11/numpy.h>

#include <cstring>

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
  return pair_number(lowest_card(cards), lowest_card(cards & (cards - 1)));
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

// A copy; or None unless each weight is 0 or from `least` to 1, and some are above 0.
py::object checked_weights(
    const py::array_t<double, py::array::c_style | py::array::forcecast>& given, double least) {
  if (given.size() != kPairCount) throw py::type_error("expected a weight for each combination");
  py::array_t<double> array(kPairCount);
  double* const data = array.mutable_data();
  std::memcpy(data, given.data(), kPairCount * sizeof(double));
  // As bits, weights keep their order, and a difference's sign compares them without a branch.
  const auto low = std::bit_cast<std::uint64_t>(least), high = std::bit_cast<std::uint64_t>(1.0);
  std::uint64_t any = 0, wrong = 0;
  for (int i = 0; i < kPairCount; ++i) {
    const auto bits = std::bit_cast<std::uint64_t>(data[i]);
    any |= bits;
    wrong |= bits | (high - bits) | ((bits - low) & ~(bits - 1));
  }
  return any && !(wrong >> 63) ? py::object(array) : py::none();
}

// The same from a dict, and None too unless each key is plainly two cards and each value a float.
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
  const bool any = std::any_of(data, data + kPairCount, [](double weight) { return weight > 0; });
  return any ? py::object(array) : py::none();
}

}  // namespace

void bind_weights(py::module_& module) {
  module.def("array_of_masks", array_of_masks);
  module.def("checked_weights", checked_weights);
  module.def("array_of_hands", array_of_hands);
}

}  // namespace showhand::bindings::for_equity
