#include "bindings/rng.hpp"

#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "bindings/cards.hpp"
#include "random/samples.hpp"
#include "simd/deal_ahead.hpp"
#include "simd/deal_rows.hpp"
#include "simd/kernel.hpp"

namespace showhand::bindings::for_rng {
namespace {

PyObject* new_deal(PyObject* self, int count) {
  Card cards[kDeckSize];
  deal_cards(RngObject::of(self)->reserve(1), count, cards);
  return new_card_tuple({cards, std::size_t(count)});
}

PyObject* shuffled(PyObject* self, PyObject*) {
  return guarded([&] {
    thread_local DealAhead ahead;
    Card cards[kDeckSize];  // making the tuple may run a finaliser that shuffles too
    std::copy_n(ahead.deck(RngObject::of(self)->reserve(1)), kDeckSize, cards);
    return new_card_tuple(cards);
  });
}

PyObject* deal(PyObject* self, PyObject* const* args, Py_ssize_t count, PyObject* keywords) {
  return guarded([&] {
    PyObject* cards;
    sort_arguments("deal", {"cards"}, 1, args, count, keywords, &cards);
    return new_deal(self, int(integer_argument(cards, "the number of cards", 0, kDeckSize)));
  });
}

PyObject* below(PyObject* self, PyObject* bound) {
  return guarded([&] {
    const std::uint64_t last = integer_argument(bound, "the bound", 1, ~std::uint64_t{0}) - 1;
    return PyLong_FromUnsignedLongLong(first_position(RngObject::of(self)->reserve(1), last));
  });
}

// Rng(key, stream, position), where the key is 32 bytes, or None for one from the system.
PyObject* construct(PyTypeObject* type, PyObject* args, PyObject*) {
  return guarded([&] {
    PyObject *key, *stream_object, *position_object;
    if (!PyArg_ParseTuple(args, "OOO", &key, &stream_object, &position_object)) {
      throw py::error_already_set();
    }
    const auto stream = std::uint32_t(integer_argument(stream_object, "stream", 0, 0xFFFFFFFF));
    // Half the counter is left, so that it cannot wrap round to a deal already made.
    const auto position = integer_argument(position_object, "position", 0, ~std::uint64_t{0} >> 1);
    return RngObject::create(type, [&] {
      if (key == Py_None) return std::make_unique<Rng>(stream, position);
      if (!PyBytes_Check(key) || PyBytes_GET_SIZE(key) != sizeof(Key)) {
        throw py::type_error("a key is 32 bytes");
      }
      Key words{};
      for (int i = 0; i < int(sizeof(Key)); ++i) {
        words.words[i / 4] |= std::uint32_t(std::uint8_t(PyBytes_AS_STRING(key)[i])) << i % 4 * 8;
      }
      return std::make_unique<Rng>(words, stream, position);
    });
  });
}

PyMethodDef methods[] = {
    {"shuffled", shuffled, METH_NOARGS,
     "shuffled($self, /)\n--\n\nThe 52 cards in the order of the next deal."},
    {"deal", as_method(deal), METH_FASTCALL | METH_KEYWORDS,
     "deal($self, /, cards)\n--\n\nThe top `cards` cards of the next deal."},
    {"below", below, METH_O,
     "below($self, bound, /)\n--\n\nAn exactly uniform integer from 0 to bound - 1."},
    {}};

void fill_deals(py::handle self, py::handle out, std::size_t deals, int count, py::handle threads) {
  constexpr std::size_t kDealsPerTask = 4096;
  if (count < 0 || count > kDeckSize) throw py::type_error("a deal has at most 52 cards");
  Rng& rng = rng_of(self);
  simd::active_kernel();  // if it fails, it does so before any deal is taken
  const ContiguousArray<Card> rows(out);
  Card* const cards = rows.data(deals * count);
  run_released(threads, py::none(), [&](const Workers& workers) {
    const DealId first = rng.reserve(deals);
    workers.run(pieces(deals, kDealsPerTask), [&](std::size_t task, int) {
      const std::size_t row = task * kDealsPerTask;
      deal_rows({first.key, first.stream, first.number + row}, std::min(kDealsPerTask, deals - row),
                count, cards + row * count);
    });
  });
}

void fill_samples(py::handle self, py::handle out, std::size_t rows, Mask dead, int count,
                  py::handle threads) {
  constexpr std::size_t kRowsPerTask = 4096 * kSamplesPerDeal;
  if (count < 0 || count > LiveCards(dead).size) throw py::type_error("too few cards are live");
  Rng& rng = rng_of(self);
  simd::active_kernel();
  const ContiguousArray<Card> samples(out);
  Card* const cards = samples.data(rows * count);
  run_released(threads, py::none(), [&](const Workers& workers) {
    const DealId first = rng.reserve(pieces(rows, kSamplesPerDeal));
    workers.run(pieces(rows, kRowsPerTask), [&](std::size_t task, int) {
      const std::size_t row = task * kRowsPerTask;
      sample_rows({first.key, first.stream, first.number + row / kSamplesPerDeal},
                  std::min(kRowsPerTask, rows - row), dead, count, cards + row * count);
    });
  });
}

}  // namespace

void bind(py::module_& module) {
  RngObject::add_type(module, "Rng", "showhand._core.Rng", construct, methods);
  module.def("fill_deals", fill_deals);
  module.def("fill_samples", fill_samples);
  module.def("rng_stream", [](py::handle self) { return rng_of(self).stream(); });
  module.def("rng_position", [](py::handle self) { return rng_of(self).position(); });
  module.def("deal_positions", [](py::handle self, std::size_t count, std::uint64_t last) {
    if (count > 0 && count - 1 > last) throw py::type_error("more positions than there are");
    return deal_positions(rng_of(self).reserve(1), count, last, [] {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    });
  });
}

}  // namespace showhand::bindings::for_rng
