#include "solver/crew.hpp"

#include <system_error>

namespace showhand::solver {
namespace {

// Most waits are shorter than a sleeping thread takes to wake.
void wait_for(const std::atomic<unsigned>& counter, unsigned wanted) {
  for (unsigned seen, tries = 0; (seen = counter) != wanted; ++tries) {
    tries < 2000 ? std::this_thread::yield() : counter.wait(seen);
  }
}

}  // namespace

Crew::Crew(const Workers& workers) : watcher_(workers), shares_(workers.threads) {
  helpers_.reserve(workers.threads - 1);
  try {
    for (int worker = 1; worker < workers.threads; ++worker) {
      helpers_.emplace_back([this, worker] {
        for (unsigned run = 1; wait_for(runs_, run), task_; ++run) {
          work(worker);
          ++finishes_, finishes_.notify_one();
        }
      });
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started take the other shares.
  }
}

Crew::~Crew() {
  task_ = nullptr;
  ++runs_, runs_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Crew::run(std::size_t count, const Task& task) {
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    shares_[i].next = count * i / shares_.size(), shares_[i].end = count * (i + 1) / shares_.size();
  }
  task_ = &task, finishes_ = 0;
  ++runs_, runs_.notify_all();
  work(0);
  wait_for(finishes_, unsigned(helpers_.size()));
  if (failure_) std::rethrow_exception(failure_);
}

void Crew::work(int worker) {
  try {
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      Share& share = shares_[(worker + i) % shares_.size()];
      for (std::size_t index; !failed_ && (index = share.next++) < share.end;) {
        (*task_)(index, worker);
        if (worker == 0) watcher_.report(0);
      }
    }
  } catch (...) {
    if (!failed_.exchange(true)) failure_ = std::current_exception();
  }
}

}  // namespace showhand::solver
