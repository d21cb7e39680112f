#include "base/tasks.hpp"

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace showhand {

void Workers::run(std::size_t count, const std::function<void(std::size_t, int)>& task) const {
  if (count == 1) return task(0, 0);

  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&](int worker) {
    Watcher watcher(*this);
    try {
      for (std::size_t index; !failed && (index = next++) < count;) {
        task(index, worker);
        if (worker == 0) watcher.report(double(index + 1) / double(count));
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(threads - 1);
  try {
    for (int worker = 1; worker < threads && std::size_t(worker) < count; ++worker) {
      helpers.emplace_back(work, worker);
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started share the work.
  }
  work(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace showhand
