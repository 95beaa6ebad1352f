#include "native_cli/solving/simulate.hpp"

#include <algorithm>
#include <mutex>

#include "native_cli/solving/threads.hpp"

namespace yams::cli {
namespace {

// Few enough to keep every thread busy and a progress bar moving.
constexpr int kDealsInATask = 32;

}  // namespace

solver::SimulationResults simulateOnThreads(const solver::Bots& bots,
                                            const solver::Simulation& simulation, int threads,
                                            const std::function<void(int games)>& played) {
  const int deals = simulation.dealCount();
  solver::SimulationResults results(simulation);
  std::mutex adding;
  runOnThreads(threads, (deals - 1) / kDealsInATask + 1, [&](int task) {
    const int begin = task * kDealsInATask;
    const auto part = simulate(bots, simulation, begin, std::min(begin + kDealsInATask, deals));
    played(part.games);
    const std::lock_guard lock(adding);
    results.add(part);
  });
  return results;
}

}  // namespace yams::cli
