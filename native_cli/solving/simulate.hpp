// A simulation spread over threads.
#pragma once

#include <functional>

#include "core/analysis/simulation.hpp"

namespace yams::cli {

// The results do not depend on the number of threads. Any of them may call `played`, with how many
// more games are over.
solver::SimulationResults simulateOnThreads(const solver::Bots& bots,
                                            const solver::Simulation& simulation, int threads,
                                            const std::function<void(int games)>& played);

}  // namespace yams::cli
