// The strength, speed and memory of the 2048 hint, on 4×4 and one thread.
//
//   g2048_bench [GAMES [BUDGET]]
//
// Games have the seeds 1 to GAMES, and stop at 16384, the largest tile that has a target. Times are
// processor times. The 200 games of the default take about a quarter of an hour.
#include <cstdio>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "core/g2048/autoplay.hpp"
#include "tests/bench/usage.hpp"

namespace yams::g2048 {
namespace {

constexpr Rank kGoal = 14;
constexpr Seed kDefaultGames = 200;
constexpr Seed kGamesBetweenReports = 20;

void report(const Tally& tally, double time) {
  fmt::print("{:4} games", tally.games());
  for (Rank rank = kGoal - 2; rank <= kGoal; ++rank) {
    const Share share = tally.reached(rank);
    fmt::print(" | {}: {:5.1f}% ({:.1f} to {:.1f})", pointsOf(rank), 100 * share.observed,
               100 * share.low, 100 * share.high);
  }
  fmt::print(" | {:.3f} ms a move | {:.0f} M nodes/s | {:.1f} MB\n",
             1000 * time / static_cast<double>(tally.moves()),
             static_cast<double>(tally.nodes()) / time / 1e6, test::peakMegabytes());
  std::fflush(stdout);
}

void run(Seed games, Nodes budget) {
  fmt::print("2048 hint, budget {} nodes, with 95% intervals\n", budget);
  fmt::print("Targets: 8192 in 92% and 16384 in 60%, at about 1 ms a move, within 64 MB\n");
  const double start = test::processorSeconds();
  Searcher searcher;
  Tally tally;
  for (Seed seed = 1; seed <= games; ++seed) {
    tally.add(playOut(Game({}, seed), searcher, {budget, kGoal}));
    if (seed % kGamesBetweenReports == 0 || seed == games)
      report(tally, test::processorSeconds() - start);
  }
}

}  // namespace
}  // namespace yams::g2048

int main(int argc, char** argv) {
  using namespace yams;
  const auto games = argc > 1 ? parseInteger<Seed>(argv[1]) : g2048::kDefaultGames;
  const auto budget = argc > 2 ? parseInteger<g2048::Nodes>(argv[2]) : g2048::kDefaultBudget;
  if (argc > 3 || !games || !budget) {
    std::fputs("usage: g2048_bench [GAMES [BUDGET]]\n", stderr);
    return 2;
  }
  g2048::run(*games, *budget);
  return 0;
}
