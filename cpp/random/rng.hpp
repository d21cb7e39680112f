// A key, a stream and the number of the next deal. Threads share one through an atomic add.
#pragma once

#include <atomic>

#include "random/shuffle.hpp"

namespace showhand {

class Rng {
 public:
  Rng(const Key& key, std::uint32_t stream, std::uint64_t position)
      : key_(key), stream_(stream), next_(position) {}

  // Keyed by the operating system, and keyed anew in the child of a fork.
  Rng(std::uint32_t stream, std::uint64_t position);

  // Takes `count` consecutive deal numbers, which no other caller gets, and returns the first.
  DealId reserve(std::uint64_t count) {
    return {seeded_ ? key_ : key_in_this_process(), stream_,
            next_.fetch_add(count, std::memory_order_relaxed)};
  }

  std::uint32_t stream() const { return stream_; }
  std::uint64_t position() const { return next_.load(std::memory_order_relaxed); }

 private:
  Key key_in_this_process() const;

  Key key_;
  std::uint32_t stream_;
  bool seeded_ = true;
  std::atomic<std::uint64_t> next_;
  static_assert(std::atomic<std::uint64_t>::is_always_lock_free);
};

}  // namespace showhand
