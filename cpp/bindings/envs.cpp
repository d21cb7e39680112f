// The native side of showhand.sim.VectorEnv, which has checked the game and the shapes.
#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <atomic>
#include <mutex>

#include "bindings/arrays.hpp"
#include "bindings/rankings.hpp"
#include "bindings/rng.hpp"
#include "envs/batch.hpp"
#include "games/poker/betting.hpp"

namespace showhand::bindings::for_envs {
namespace {

const std::map<std::string, envs::Maker*> kMakers = {
    {"blackjack", envs::make_blackjack},
    {"doudizhu", envs::make_doudizhu},
    {"poker", envs::make_poker},
    {"three_card", envs::make_three_card},
};

// Arrays of one shape. The memory of one that its user has dropped serves a later step, since the
// system would clear fresh pages first. JAX takes an array without a copy only if it is aligned.
template <class T>
class Arrays {
  static constexpr std::align_val_t kAlignment{64};
  static void release(void* memory) { ::operator delete(memory, kAlignment); }

  struct Spare {
    std::atomic<void*> memory = nullptr;
    ~Spare() { release(memory); }
  };
  struct Loan {
    std::shared_ptr<Spare> spare;
    void* memory;
    ~Loan() { release(spare->memory.exchange(memory)); }
  };

 public:
  explicit Arrays(std::size_t rows) : shape_{py::ssize_t(rows)}, size_(rows) {}
  Arrays(std::size_t rows, int columns)
      : shape_{py::ssize_t(rows), columns}, size_(rows * columns) {}

  py::array_t<T> make() const {
    std::unique_ptr<Loan> loan(new Loan{spare_, spare_->memory.exchange(nullptr)});
    if (!loan->memory) loan->memory = ::operator new(size_ * sizeof(T), kAlignment);
    const py::capsule owner(loan.get(), [](void* lent) { delete static_cast<Loan*>(lent); });
    return py::array_t<T>(shape_, static_cast<T*>(loan.release()->memory), owner);
  }

 private:
  std::vector<py::ssize_t> shape_;
  std::size_t size_;
  std::shared_ptr<Spare> spare_ = std::make_shared<Spare>();
};

class Tables {
 public:
  Tables(std::unique_ptr<envs::Batch> batch, bool masks, int threads)
      : batch_(std::move(batch)), masks_(masks), threads_(threads) {}

  // The arrays of a Step, with the mask or else the legal actions. With no actions, it resets. For
  // an action that is not legal, its row.
  py::object step(py::handle actions, py::handle resting) {
    std::optional<ContiguousArray<const std::int64_t>> given;
    const std::int64_t* const chosen =
        actions.is_none() ? nullptr : given.emplace(actions).data(n_);
    std::optional<ContiguousArray<const bool>> flags;
    const bool* const rests = resting.is_none() ? nullptr : flags.emplace(resting).data(n_);
    auto seat = numbers_.make();
    auto observation = observations_.make(), rewards = rewards_.make();
    auto done = flags_.make();
    auto mask = masks_ ? std::optional(mask_rows_.make()) : std::nullopt;
    const envs::Outputs out{seat.mutable_data(), observation.mutable_data(),
                            mask ? mask->mutable_data() : nullptr, rewards.mutable_data(),
                            done.mutable_data()};
    std::size_t row = n_;
    std::vector<std::int32_t> rows, legal;
    alone([&] {
      if (chosen) row = batch_->step(chosen, rests, out, threads_);
      if (!chosen) batch_->reset(out, threads_);
      if (masks_ || row < n_) return;
      std::size_t count = 0;
      for (std::size_t i = 0; i < n_; ++i) count += batch_->legal(i).size();
      rows.resize(count), legal.resize(count);
      for (std::size_t i = 0, at = 0; i < n_; ++i) {
        for (const envs::Number number : batch_->legal(i)) rows[at] = int(i), legal[at++] = number;
      }
    });
    if (row < n_) return py::int_(row);
    if (mask) return py::make_tuple(seat, observation, rewards, done, *mask, py::none());
    return py::make_tuple(seat, observation, rewards, done, py::none(),
                          py::make_tuple(array_of(rows), array_of(legal)));
  }

  py::object sample() {
    auto actions = samples_.make();
    std::int32_t* const out = actions.mutable_data();
    alone([&] { batch_->sample(out); });
    return actions;
  }

  // A round's cards as they are drawn, and its actions so far.
  auto round(std::size_t row) {
    if (row >= n_) throw py::index_error();
    std::pair<std::vector<Card>, std::vector<envs::Number>> found;
    alone([&] { found = {batch_->cards(row), batch_->log(row)}; });
    return found;
  }

  std::size_t table_bytes() const { return batch_->table_bytes(); }

 private:
  template <class Work>
  void alone(Work work) {
    const py::gil_scoped_release released;
    const std::lock_guard lock(mutex_);
    work();
  }

  static py::object array_of(const std::vector<std::int32_t>& numbers) {
    auto array = Arrays<std::int32_t>(numbers.size()).make();
    std::ranges::copy(numbers, array.mutable_data());
    return array;
  }

  const std::unique_ptr<envs::Batch> batch_;
  const bool masks_;
  const int threads_;
  const std::size_t n_ = batch_->size();
  const Arrays<std::int32_t> numbers_{n_}, samples_{n_};
  const Arrays<float> observations_{n_, batch_->width()}, rewards_{n_, batch_->seats()};
  const Arrays<std::int8_t> mask_rows_{n_, batch_->actions()};
  const Arrays<bool> flags_{n_};
  std::mutex mutex_;
};

std::any read_fact(py::handle fact) {
  using BettingObject = Holder<betting::Betting>;
  if (PyObject_TypeCheck(fact.ptr(), BettingObject::type)) return BettingObject::of(fact.ptr());
  if (PyObject_TypeCheck(fact.ptr(), RankingObject::type)) {
    return RankingObject::of(fact.ptr()).ranking;
  }
  if (PyLong_Check(fact.ptr())) return fact.cast<envs::Chips>();
  return fact.cast<envs::Numbers>();
}

std::unique_ptr<Tables> make_tables(const std::string& name, int seats, int actions, int width,
                                    const std::vector<Card>& deck,
                                    const std::map<std::string, int>& parts, const py::dict& facts,
                                    std::size_t count, py::handle rng, bool masks, int threads) {
  if (!count || threads < 1) throw py::type_error("expected tables and threads");
  envs::Setup setup{seats, actions, width, deck, parts, {}};
  for (const auto& [key, fact] : facts) {
    if (!fact.is_none()) setup.facts[key.cast<std::string>()] = read_fact(fact);
  }
  const DealId seed = rng_of(rng).reserve(count + 1);
  const py::gil_scoped_release released;
  return std::make_unique<Tables>(kMakers.at(name)(setup, count, seed), masks, threads);
}

}  // namespace

void bind(py::module_& module) {
  py::class_<Tables>(module, "_Tables")
      .def("step", &Tables::step)
      .def("sample", &Tables::sample)
      .def("round", &Tables::round)
      .def("table_bytes", &Tables::table_bytes);
  module.def("make_tables", make_tables);
}

}  // namespace showhand::bindings::for_envs
