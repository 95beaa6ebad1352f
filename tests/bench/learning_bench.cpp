// How well, how fast and in how much memory the worth of a sheet is learned.
//
// A mean is given as counted, or less its luck: what each turn's dice did to the score to expect.
// That averages 0 however rough the worth is, so it takes noise away and adds no bias.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "core/bots/bots.hpp"
#include "core/bots/engine.hpp"
#include "core/record/rules_file.hpp"
#include "core/rules/presets.hpp"
#include "core/solver/exact_table.hpp"
#include "core/solver/learner.hpp"
#include "native_cli/solving/threads.hpp"
#include "tests/bench/mean.hpp"
#include "tests/bench/usage.hpp"
#include "tests/core/solver/plain_game.hpp"
#include "tests/support/files.hpp"

namespace yams::solver {
namespace {

struct Means {
  test::Mean counted;
  test::Mean withoutLuck;
};

Means meansOf(const Worth& worth, int games) {
  std::vector<SolitaireScore> scores(games);
  cli::runnerOn(cli::coreCount())(games,
                                  [&](int i) { scores[i] = playAlone(worth, derive(15, i)); });
  Means means;
  for (const SolitaireScore& score : scores) {
    means.counted.add(score.total);
    means.withoutLuck.add(score.withoutLuck);
  }
  return means;
}

double secondsOf(auto work) {
  const double start = test::processorSeconds();
  work();
  return test::processorSeconds() - start;
}

// It comes first, since the peak is that of the whole process.
void measureLargestRules() {
  Definition largest = preset("famille-5")->definition();
  largest.bonus = Bonus{kMaxBonusAt, kMaxPoints, true};
  while (std::ssize(largest.boxes) < kMaxLowerBoxes) {
    const int number = static_cast<int>(largest.boxes.size());
    largest.boxes.push_back(
        {fmt::format("box_{}", number), anyOf({"aa"}), kMaxPoints - number, PaidDice::All});
  }
  for (const int columns : {kMaxColumns, 1}) {
    largest.columns.resize(columns, {ColumnKind::FirstRoll, kMaxTimes});
    if (columns == 1) largest.columns.front() = {};
    const Rules rules(largest);
    Engine engine;
    Match match({.rules = rules, .players = std::vector<Player>(2), .seed = 1});
    const double seconds = secondsOf([&] { engine.worth(rules); });
    while (!match.game().finished()) engine.bots(rules).playTurn(BotLevel::Champion, match);
    fmt::print(
        "largest rules, {} column(s): ready in {:.1f} s; peak with two champions {:.0f} MB "
        "(target: 128)\n",
        columns, seconds, test::peakMegabytes());
  }
}

void measurePresets() {
  constexpr int kGames = 50'000;
  Engine engine;
  for (const auto& [id, target] :
       {std::pair("famille-3", 683), {"famille-4", 912}, {"famille-5", 1140}}) {
    const Means means = meansOf(engine.worth(*preset(id)), kGames);
    fmt::print("{}, {} games: {:.1f} +/- {:.1f}; less luck {:.1f} +/- {:.1f} (target: {})\n", id,
               kGames, means.counted.value(), means.counted.margin(), means.withoutLuck.value(),
               means.withoutLuck.margin(), target);
    std::fflush(stdout);
  }
}

void measureNewFile() {
  const Rules& rules = *preset("famille-5");
  double solve = 1e9;
  double learning = 1e9;
  for (int round = 0; round < 3; ++round) {
    for (int i = 0; i < 5; ++i) solve = std::min(solve, secondsOf([] { Table{*preset("yams")}; }));
    learning = std::min(learning, secondsOf([&] { learn(rules); }));
  }
  const test::Mean mean = meansOf(learn(rules), 5000).withoutLuck;
  fmt::print(
      "five columns, learned anew in {:.2f} s, or {:.0f} exact solves (target: 60): {:.1f} +/- "
      "{:.1f} less luck (target: 1120)\n",
      learning, learning / solve, mean.value(), mean.margin());
}

void compare(const std::string& name, const Rules& rules, double optimum) {
  Engine engine;
  const Worth& worth = engine.worth(rules);
  const double mean = meansOf(worth, 3000).withoutLuck.value();
  const double play = 100 * (mean - optimum) / std::abs(optimum);
  const double estimate = 100 * (worth.expected() - optimum) / std::abs(optimum);
  fmt::print("{:<26} {:10.3f} {:+7.2f}% {:+7.2f}%  {}\n", name, optimum, play, estimate,
             std::abs(play) > 1 || std::abs(estimate) > 1.5 ? "MISSED" : "");
  std::fflush(stdout);
}

void measureAgainstOptima() {
  fmt::print("against the optimum:       optimum     play estimate  (targets: 1% and 1.5%)\n");
  std::istringstream lines(test::sharedFile("rules/expected.tsv").value_or(""));
  std::string name;
  std::string rest;
  std::getline(lines, rest);
  for (double optimum = 0; lines >> name >> optimum >> rest;) {
    compare(name, record::readRules(test::sharedFile("rules/" + name).value()).rules.value(),
            optimum);
  }
  test::Random random(15);
  for (int i = 0; i < 12; ++i) {
    const Rules rules = test::smallRandomRules(random);
    compare(fmt::format("random {} {}", idOf(rules.columns().front().kind), idOf(rules.spread())),
            rules, test::plainOptimum(rules));
  }
}

}  // namespace
}  // namespace yams::solver

int main() {
  fmt::print("Intervals are at 95%.\n");
  yams::solver::measureLargestRules();
  yams::solver::measureNewFile();
  yams::solver::measureAgainstOptima();
  yams::solver::measurePresets();
}
