#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace yams::server {

// Counts the work under way, so that a stop can turn new work away and wait for the rest.
class WorkCounter {
 public:
  // False once closed. Each true is owed one leave().
  [[nodiscard]] bool enter() {
    const std::lock_guard lock(mutex_);
    if (!closed_) ++count_;
    return !closed_;
  }

  void leave() {
    const std::lock_guard lock(mutex_);
    if (--count_ == 0) empty_.notify_all();
  }

  void closeAndWait() {
    std::unique_lock lock(mutex_);
    closed_ = true;
    empty_.wait(lock, [&] { return count_ == 0; });
  }

  void closeAndWait(std::chrono::seconds patience) {
    std::unique_lock lock(mutex_);
    closed_ = true;
    empty_.wait_for(lock, patience, [&] { return count_ == 0; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable empty_;
  int count_ = 0;
  bool closed_ = false;
};

}  // namespace yams::server
