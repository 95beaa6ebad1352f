// The threads that the core's work is spread over. The core itself has none.
#pragma once

#include "core/bots/engine.hpp"
#include "core/text/phrase.hpp"

namespace yams::cli {

// How many threads this process can run at once.
int coreCount();

// Runs the tasks on up to `threads` threads, the caller's among them, each taking the next index
// when it is free. If a task throws, the rest are dropped and the exception reaches the caller.
void runOnThreads(int threads, int count, const solver::Task& task);

// An engine that solves on these threads.
solver::Engine engineOnThreads(int threads = coreCount(), solver::Isa isa = solver::bestIsa());

// Ends the command where the table cannot solve the rules.
void requireSolvable(text::Language language, const Rules& rules);

}  // namespace yams::cli
