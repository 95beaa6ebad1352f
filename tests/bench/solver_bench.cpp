// The solver's speed and memory, as ratios in one run. Each time is the best of several rounds, in
// which the measures take turns, so that a busy moment spoils none of the ratios.
#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <string>

#include <fmt/format.h>

#include "core/rules/first_presets.hpp"
#include "core/solver/turn_advice.hpp"
#include "native_cli/solving/threads.hpp"
#include "tests/bench/usage.hpp"
#include "tests/core/solver/solved.hpp"

namespace yams::solver {
namespace {

constexpr int kRounds = 15;
constexpr int kAdviceCount = 1000;

class Stopwatch {
 public:
  void time(std::string_view name, const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    double& best = best_.try_emplace(name, time.count()).first->second;
    best = std::min(best, time.count());
  }

  double milliseconds(std::string_view name) const { return best_.at(name); }

 private:
  std::map<std::string_view, double> best_;
};

Stopwatch measure() {
  const ExactWorth table(yamsRules());
  test::Random random(1);
  std::vector<Position> positions(kAdviceCount);
  for (Position& position : positions) position = test::randomPosition(yamsRules(), random);

  Stopwatch watch;
  for (int round = 0; round < kRounds; ++round) {
    for (const Isa isa : availableIsas()) watch.time(idOf(isa), [&] { Table(yamsRules(), isa); });
    for (const Rules& rules : firstPresets()) watch.time(rules.id(), [&] { Table{rules}; });
    watch.time("threads", [] { Table(yamsRules(), bestIsa(), cli::runnerOn(2)); });
    watch.time("advice", [&] {
      for (const Position& position : positions) advise(table, position);
    });
  }
  return watch;
}

std::string_view targetFor(Isa isa) {
  if (isa == Isa::Avx512) return " (target: 12x)";
  return isa == Isa::Avx2 ? " (target: 8x)" : "";
}

void report(const Stopwatch& watch) {
  const auto line = [](const std::string& what, double milliseconds, const std::string& ratio) {
    fmt::print("{:34} {:9.4g} ms  {}\n", what, milliseconds, ratio);
  };
  for (const Isa isa : availableIsas()) {
    const double time = watch.milliseconds(idOf(isa));
    line(fmt::format("yams table, {}", idOf(isa)), time,
         fmt::format("{:.2f}x scalar{}", watch.milliseconds("scalar") / time, targetFor(isa)));
  }
  for (const Rules& rules : firstPresets().subspan(1)) {
    line(fmt::format("{} table, {}", rules.id(), idOf(bestIsa())), watch.milliseconds(rules.id()),
         "");
  }
  const double table = watch.milliseconds(yamsRules().id());
  const double threads = watch.milliseconds("threads");
  line("yams table, two threads", threads,
       fmt::format("{:.2f}x one thread (target: 1.7x)", table / threads));
  const double advice = watch.milliseconds("advice") / kAdviceCount;
  line("one advice", advice, fmt::format("1/{:.0f} of the table (target: 1/1000)", table / advice));

  fmt::print("peak memory over all rule sets: {:.1f} MB (target: 32 MB)\n", test::peakMegabytes());
}

}  // namespace
}  // namespace yams::solver

int main() { yams::solver::report(yams::solver::measure()); }
