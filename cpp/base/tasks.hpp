// Runs numbered tasks on several threads while the calling thread stays interruptible.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <vector>

namespace showhand {

struct Workers {
  int threads = 1;
  // Called on the calling thread, between its tasks and about twenty times a second, with the
  // share of the tasks that has been taken. It cancels the run by throwing.
  std::function<void(double)> watch;

  // Calls task(index, worker) once for each index below `count`; `worker` is below `threads` and
  // runs one task at a time. The first exception stops the rest and is rethrown.
  void run(std::size_t count, const std::function<void(std::size_t, int)>& task) const;
};

// Calls a watch when it is due.
class Watcher {
 public:
  explicit Watcher(const Workers& workers) : watch_(workers.watch) {}

  void report(double done) {
    if (!watch_ || Clock::now() - last_ < std::chrono::milliseconds(50)) return;
    watch_(done);
    last_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;
  const std::function<void(double)>& watch_;
  Clock::time_point last_ = Clock::now();
};

// Runs task(index, worker), and gives the results to merge(result, how many so far) in the order
// of their indexes, so that sums round alike on any number of threads. `merge` returns the share of
// the work that is done, and the run ends when that reaches 1.
template <class Task, class Merge>
void run_in_order(const Workers& workers, std::size_t count, Task task, Merge merge) {
  const std::size_t wave = workers.threads == 1 ? 1 : std::clamp(workers.threads * 16, 32, 128);
  std::vector<decltype(task(0, 0))> results(std::min(wave, count));
  Watcher watcher(workers);
  double done = 0;
  for (std::size_t first = 0; first < count; first += wave) {
    const std::size_t size = std::min(wave, count - first);
    const Workers inner{workers.threads, [&](double) { watcher.report(done); }};
    inner.run(size, [&](std::size_t i, int worker) { results[i] = task(first + i, worker); });
    for (std::size_t i = 0; i < size; ++i) {
      const double share = merge(results[i], first + i + 1);
      if (share >= 1) return;
      done = std::max(done, share);
    }
    watcher.report(done);
  }
}

constexpr std::size_t pieces(std::size_t total, std::size_t size) {
  return (total + size - 1) / size;
}

}  // namespace showhand
