// The threads that the core's work is spread over. The core itself has none.
#pragma once

#include "core/solver/tasks.hpp"

namespace yams::cli {

// How many threads this process can run at once.
int coreCount();

// Runs the tasks on up to `threads` threads, the caller's among them, each taking the next index
// when it is free. If a task throws, the rest are dropped and the exception reaches the caller.
void runOnThreads(int threads, int count, const solver::Task& task);

// The same, as the solver takes it.
solver::TaskRunner runnerOn(int threads = coreCount());

}  // namespace yams::cli
