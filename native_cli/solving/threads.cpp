#include "native_cli/solving/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#if defined(__linux__)
#include <sched.h>
#endif

namespace yams::cli {

int coreCount() {
#if defined(__linux__)
  // A container or taskset may allow fewer cores than the machine has.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void runOnThreads(int threads, int count, const solver::Task& task) {
  std::atomic<int> next = 0;
  std::exception_ptr failure;
  std::once_flag failed;
  const auto work = [&] {
    try {
      for (int index = next++; index < count; index = next++) task(index);
    } catch (...) {
      next = count;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };

  std::vector<std::jthread> others;
  try {
    while (std::ssize(others) < std::min(threads, count) - 1) others.emplace_back(work);
  } catch (const std::system_error&) {
    // The system allows no more threads, so those that started do all the work.
  }
  work();
  others.clear();
  if (failure) std::rethrow_exception(failure);
}

solver::TaskRunner runnerOn(int threads) {
  return [threads](int count, const solver::Task& task) { runOnThreads(threads, count, task); };
}

}  // namespace yams::cli
