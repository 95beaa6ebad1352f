#include "native_cli/solving/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

#if defined(__linux__)
#include <sched.h>
#endif

#include "core/text/game_text.hpp"
#include "native_cli/cli/failure.hpp"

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

solver::Engine engineOnThreads(int threads, solver::Isa isa) {
  return solver::Engine(
      [threads](int count, const solver::Task& task) { runOnThreads(threads, count, task); }, isa);
}

void requireSolvable(text::Language language, const Rules& rules) {
  if (solver::isSolvable(rules)) return;
  throw Failure(Exit::BadInput, std::string(text::describe(language, Refusal::RulesNotSolved)));
}

}  // namespace yams::cli
