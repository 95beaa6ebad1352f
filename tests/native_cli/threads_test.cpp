// All that runs on several threads, for ThreadSanitizer to watch.
#include "native_cli/solving/threads.hpp"

#include <latch>
#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

#include "core/bots/engine.hpp"
#include "core/rules/first_presets.hpp"
#include "core/solver/exact_worth.hpp"
#include "native_cli/solving/simulate.hpp"

namespace yams::cli {
namespace {

TEST(Threads, RunEachTaskOnce) {
  for (const int threads : {1, 2, 7}) {
    for (const int count : {0, 1, 100}) {
      std::vector<int> runs(count);
      runOnThreads(threads, count, [&](int index) { ++runs[index]; });
      EXPECT_EQ(runs, std::vector<int>(count, 1));
    }
  }
}

TEST(Threads, RunAtTheSameTime) {
  std::latch everyone(4);
  runOnThreads(4, 4, [&](int) { everyone.arrive_and_wait(); });
  EXPECT_TRUE(everyone.try_wait());
}

TEST(Threads, PassAnExceptionToTheCaller) {
  const auto fail = [](int) { throw std::length_error("a task failed"); };
  EXPECT_THROW(runOnThreads(4, 100, fail), std::length_error);
}

TEST(Threads, SolveTheSameTableAsOneThread) {
  const Rules& rules = *firstPreset("yahtzee");
  const solver::Table alone(rules);
  solver::Engine engine(runnerOn(4));
  const solver::Table& shared = *engine.worth(rules).table();
  for (BoxSet::Bits open = 0; open <= rules.boxSet().bits(); ++open) {
    const CardState card{.open = BoxSet::fromBits(open)};
    ASSERT_EQ(shared.expected(card), alone.expected(card)) << open;
  }
}

TEST(Threads, ShareWhatTheChampionRemembers) {
  const solver::ExactWorth table(yamsRules());
  const solver::Simulation simulation{{BotLevel::Champion, BotLevel::Novice}, 70, 1};
  const solver::Bots bots(table);
  const auto shared = simulateOnThreads(bots, simulation, 4, [](int) {});
  EXPECT_EQ(shared, simulate(bots, simulation, 0, simulation.dealCount()));
}

}  // namespace
}  // namespace yams::cli
