// The bytes that Python passes to a GPU's kernels.
#include "bindings/rankings.hpp"
#include "bindings/rng.hpp"
#include "gpu/rules.hpp"
#include "random/samples.hpp"
#include "rankings/rank_classes.hpp"

namespace showhand::bindings::for_gpu {
namespace {

template <class T>
py::bytes bytes_of(const T* items, std::size_t count = 1) {
  static_assert(std::is_trivially_copyable_v<T>);
  return {reinterpret_cast<const char*>(items), count * sizeof(T)};
}

// Its rules and its table, as gpu/scoring.hpp takes them; None if it does not fit a mask.
py::object gpu_ranking(py::handle self) {
  const Ranking& ranking = ranking_of(self);
  const Shape& shape = ranking.shape();
  gpu::Rules rules{shape.deck, {}, ranking.upset(), shape.size.fewest, shape.size.most, false, {}};
  if (const MaskRule* rule = ranking.mask_rule()) {
    rules.rule = *rule;
    return py::make_tuple(bytes_of(&rules), bytes_of(&RankClasses::get()));
  }
  const auto [strengths, ids] = ranking.three_card_table();
  if (!ids) return py::none();
  rules.is_three_card = true;
  for (Strength place = 0; place < 8; ++place) {
    rules.three_card_categories[place] =
        std::int8_t(ranking.category(place << gpu::kThreeCardPlaceShift));
  }
  return py::make_tuple(bytes_of(&rules), bytes_of(strengths, ids * (ids - 1) * (ids - 2) / 6));
}

// Takes the deal numbers of `rows` samples.
py::tuple gpu_samples(py::handle rng, std::size_t rows, Mask dead) {
  const DealId first = rng_of(rng).reserve(pieces(rows, kSamplesPerDeal));
  const LiveCards live(dead);
  return py::make_tuple(bytes_of(&first), bytes_of(&live));
}

}  // namespace

void bind(py::module_& module) {
  module.def("gpu_ranking", gpu_ranking);
  module.def("gpu_samples", gpu_samples);
}

}  // namespace showhand::bindings::for_gpu
