#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace yams::cli {

// A bar on standard error for work that turns out to be long. It shows only at a terminal, and is
// wiped at the end. Any thread may advance it.
class Progress {
 public:
  // A label takes the place of the count of steps.
  explicit Progress(std::int64_t total, std::string label = {});
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void advance(std::int64_t steps = 1);

  // For work that one thread does.
  void advanceTo(std::int64_t done) { advance(done - done_); }

  // Makes way for other output. The bar comes back as the work goes on.
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  std::int64_t total_;
  std::string label_;
  std::int64_t done_ = 0;
  bool enabled_;
  bool shown_ = false;
  Clock::time_point nextDraw_;
};

}  // namespace yams::cli
