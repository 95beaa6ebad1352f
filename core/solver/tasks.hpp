// How the solver borrows a front end's threads.
#pragma once

#include <functional>

namespace yams::solver {

// Runs task(0) to task(count - 1), in any order or at once, and returns when all are done.
using Task = std::function<void(int index)>;
using TaskRunner = std::function<void(int count, const Task& task)>;

inline void runInTurn(int count, const Task& task) {
  for (int index = 0; index < count; ++index) task(index);
}

}  // namespace yams::solver
