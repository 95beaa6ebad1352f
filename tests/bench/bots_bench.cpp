// The bots' strength, speed and memory. Times are processor times on one thread.
//
//   bots_bench [SEED]
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "core/rules/first_presets.hpp"
#include "native_cli/solving/simulate.hpp"
#include "native_cli/solving/threads.hpp"
#include "tests/bench/mean.hpp"
#include "tests/bench/usage.hpp"
#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

using test::peakMegabytes;

constexpr int kGames = 200'000;
constexpr double kErrorsFor99Percent = 2.576;

double bestTimeOf(int runs, auto work) {
  double best = INFINITY;
  for (int run = 0; run < runs; ++run) {
    const double start = test::processorSeconds();
    work();
    best = std::min(best, test::processorSeconds() - start);
  }
  return best;
}

double tableTime(const Rules& rules) {
  return bestTimeOf(15, [&] { Table{rules}; });
}

void expertSpeed(const Worth& table, Seed seed) {
  constexpr int kTimedGames = 1000;
  const Bots bots(table);
  const Simulation alone{{BotLevel::Expert}, kTimedGames, seed};
  const double game = bestTimeOf(15, [&] { simulate(bots, alone, 0, kTimedGames); }) / kTimedGames;
  const double solve = tableTime(table.rules());
  fmt::print("expert game: {:.1f} us, {:.0f} in a table's {:.1f} ms (target: 500)\n", 1e6 * game,
             solve / game, 1e3 * solve);
}

// Each move is that of a champion who remembers nothing, as when a saved game is resumed. Half of
// the games are played at random, which leaves cards that good play would not.
double slowestMove(const Worth& table, int players, int games, Seed seed) {
  const Bots others(table);
  test::Random random(seed);
  double slowest = 0;
  for (int number = 0; number < games; ++number) {
    Match match = test::newMatch(table.rules(), players, derive(seed, number));
    const Game& game = match.game();
    const auto move = [&] { Bots(table).choose(BotLevel::Champion, game); };
    while (!game.finished()) {
      // A record is timed again, in case the machine was busy.
      if (game.seat() == game.round() % players && bestTimeOf(1, move) > slowest) {
        slowest = std::max(slowest, bestTimeOf(3, move));
      }
      if (number % 2 == 0) {
        others.playTurn(BotLevel::Expert, match);
        continue;
      }
      for (const int turn = game.turnCount(); game.turnCount() == turn;) {
        test::playRandomMove(match, random);
      }
    }
  }
  return slowest;
}

void championSpeed(Seed seed) {
  for (const Rules& rules : firstPresets()) {
    const ExactWorth table(rules);
    const double slowest =
        std::max({slowestMove(table, 2, 40, seed), slowestMove(table, 4, 10, seed),
                  slowestMove(table, kMaxPlayers, 10, seed)});
    fmt::print("champion's slowest move, {}: {:.1f} ms, {:.2f}x the table (target: under 3x)\n",
               rules.id(), 1e3 * slowest, slowest / tableTime(rules));
  }
  fmt::print("peak memory so far: {:.0f} MB (target: under 128)\n", peakMegabytes());
}

SimulationResults play(const Worth& table, std::vector<BotLevel> players, Seed seed) {
  const int games = kGames * static_cast<int>(players.size());
  return cli::simulateOnThreads(Bots(table), {std::move(players), games, seed}, cli::coreCount(),
                                [](int) {});
}

void expertMean(const Rules& rules, Seed seed) {
  const ExactWorth table(rules);
  const Sample scores = play(table, {BotLevel::Expert}, seed).players[0].scores;
  const double margin = kErrorsFor99Percent * scores.deviation().value_or(0) / std::sqrt(kGames);
  const bool within = std::abs(scores.mean() - table.expected()) <= margin;
  fmt::print("expert's mean, {}: {:.3f} +/- {:.3f} at 99%, which {} the solver's {:.3f}\n",
             rules.id(), scores.mean(), margin, within ? "holds" : "MISSES", table.expected());
}

void championStrength(const Worth& table, Seed seed) {
  const SimulationResults results = play(table, {BotLevel::Champion, BotLevel::Expert}, seed);
  fmt::print("champion against expert: {:.2f}% +/- {:.2f} at 95% (target: 51.7%)\n",
             100 * results.shareOf(0), 100 * results.shareMarginOf(0).value_or(1));
  fmt::print("peak memory, with all that those games remember: {:.0f} MB\n", peakMegabytes());
}

void championInSecondSeat(const Rules& rules, Seed seed) {
  const ExactWorth table(rules);
  const Bots bots(table);
  std::vector<double> wins(2 * kGames);
  const auto playEveryOther = [&](int first) {
    for (int number = first; number < std::ssize(wins); number += 2) {
      Match match = test::newMatch(rules, 2, derive(seed, number));
      const Game& game = match.game();
      while (!game.finished()) {
        bots.playTurn(game.seat() == 1 ? BotLevel::Champion : BotLevel::Expert, match);
      }
      const int lead = game.card(1).total() - game.card(0).total();
      wins[number] = lead == 0 ? 50 : 100 * static_cast<int>(lead > 0);
    }
  };
  std::thread other(playEveryOther, 1);
  playEveryOther(0);
  other.join();
  test::Mean share;
  for (const double win : wins) share.add(win);
  fmt::print("champion in the second seat, {}: {:.2f}% +/- {:.2f} at 95% (in print: 50.86%)\n",
             rules.id(), share.value(), share.margin());
}

void run(Seed seed) {
  fmt::print("Seed {}, {} games for each mean, and twice as many for each duel\n", seed, kGames);
  const ExactWorth table(yamsRules());
  expertSpeed(table, seed);
  championSpeed(seed);
  for (const Rules& rules : firstPresets()) expertMean(rules, seed);
  championStrength(table, seed);
  championInSecondSeat(firstPresets().back(), seed);
}

}  // namespace
}  // namespace yams::solver

int main(int argc, char** argv) {
  const auto seed = argc > 1 ? yams::parseInteger<yams::Seed>(argv[1]) : 1;
  if (argc > 2 || !seed) {
    std::fputs("usage: bots_bench [SEED]\n", stderr);
    return 2;
  }
  yams::solver::run(*seed);
  return 0;
}
