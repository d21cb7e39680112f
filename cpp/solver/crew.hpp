// Threads that run the same tasks again and again. A pass can take less time than starting one.
#pragma once

#include <atomic>
#include <exception>
#include <thread>

#include "base/tasks.hpp"

namespace showhand::solver {

class Crew {
 public:
  using Task = std::function<void(std::size_t, int)>;

  explicit Crew(const Workers& workers);
  ~Crew();

  // As Workers::run. Each thread starts on the same share of the tasks every time, whose memory its
  // cache may still hold, and then helps the others.
  void run(std::size_t count, const Task& task);

 private:
  void work(int worker);

  struct alignas(64) Share {
    std::atomic<std::size_t> next;
    std::size_t end;
  };

  Watcher watcher_;
  std::vector<Share> shares_;
  std::vector<std::thread> helpers_;
  const Task* task_ = nullptr;  // null tells the helpers to end
  std::atomic<unsigned> runs_ = 0, finishes_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace showhand::solver
