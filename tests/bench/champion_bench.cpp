// The champion against the expert under each preset: its wins, its time and its memory.
//
//   champion_bench [DEALS [PRESET...]]
//
// Its edge is about one game in a hundred, which plain counting needs a hundred thousand games to
// show. So each deal is played from both seats, and each turn's luck is taken off the result: what
// the turn did to the chance to win, less what it does on average. That averages 0 however rough
// the chances are, so it takes noise away and adds no bias.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "core/bots/champion.hpp"
#include "core/bots/engine.hpp"
#include "core/rules/presets.hpp"
#include "tests/bench/mean.hpp"
#include "tests/bench/usage.hpp"

namespace yams::solver {
namespace {

constexpr int kDefaultDeals = 2000;

using test::Mean;

double expectedOf(const Worth& worth, const Sheet& sheet, const Ending& ending) {
  return ending.gain + worth.expected(sheet.after(ending));
}

// Plays the turn for that goal, and returns what its dice added to the player's chance to win.
double luckOfTurn(const Worth& worth, const Goal& goal, const Goal& chance, Match& match) {
  const Game& game = match.game();
  const Sheet sheet = sheetOf(game.card(game.seat()));
  const TurnPlan plan(worth, sheet, goal);
  const std::vector<double> odds = plan.chances();
  double usual = 0;
  for (int i = 0; i < plan.endings().size(); ++i) {
    const Ending& ending = plan.endings()[i];
    if (odds[i] > 0) usual += odds[i] * chance(ending, expectedOf(worth, sheet, ending));
  }
  for (const int turns = game.turnCount(); game.turnCount() == turns;) {
    if (play(match, plan.best(*positionOf(game)))) std::abort();
  }
  const Turn& turn = game.turns().back();
  const Ending ending = turn.mark == Mark::Struck
                            ? striking(game.rules(), sheet, turn.cell)
                            : scoring(game.rules(), sheet, turn.cell, turn.hand.dice());
  return chance(ending, expectedOf(worth, sheet, ending)) - usual;
}

struct Duel {
  double win = 0;
  double luck = 0;
  double lead = 0;
};

Duel duel(const Worth& worth, const WinModel& model, Seed seed, Seat own) {
  Match match({.rules = worth.rules(), .players = std::vector<Player>(2), .seed = seed});
  const Game& game = match.game();
  Duel result;
  while (!game.finished()) {
    const bool isOwn = game.seat() == own;
    const Goal goal = isOwn ? championGoal(model, game.board()).value_or(forPoints) : forPoints;
    const auto workedOut = model.workedOut(game.board());
    const Goal chance = workedOut ? *workedOut : model.estimated(game.board()).value();
    result.luck += (isOwn ? 1 : -1) * luckOfTurn(worth, goal, chance, match);
  }
  result.lead = game.card(own).total() - game.card(1 - own).total();
  result.win = result.lead == 0 ? 0.5 : static_cast<double>(result.lead > 0);
  return result;
}

// Of a champion that remembers nothing of the turn before, as when a saved game is resumed.
double slowestMove(const Worth& worth) {
  constexpr int kGames = 10;
  Bots bots(worth);
  double slowest = 0;
  for (Seed seed = 0; seed < kGames; ++seed) {
    Match match({.rules = worth.rules(), .players = std::vector<Player>(2), .seed = seed});
    while (!match.game().finished()) {
      bots.forget();
      const double start = test::processorSeconds();
      bots.playTurn(BotLevel::Champion, match);
      slowest = std::max(slowest, test::processorSeconds() - start);
    }
  }
  return slowest;
}

void measure(const Rules& rules, int deals) {
  constexpr double kMegabyte = 1 << 20;
  Engine engine;
  const Worth& worth = engine.worth(rules);
  const WinModel model(worth);
  Mean counted;
  Mean corrected;
  Mean lead;
  std::size_t inOneDeal = 0;
  for (int deal = 0; deal < deals; ++deal) {
    const Duel first = duel(worth, model, derive(1, deal), 0);
    const Duel second = duel(worth, model, derive(1, deal), 1);
    counted.add(50 * (first.win + second.win));
    corrected.add(50 * (first.win - first.luck + second.win - second.luck));
    lead.add((first.lead + second.lead) / 2);
    if (deal == 0) inOneDeal = model.bytes();
  }
  const bool beats = corrected.value() - corrected.margin() > 50;
  fmt::print(
      "{:<10} {:.2f}% +/- {:.2f} {:<7} {:.2f}% +/- {:.2f}  {:+5.1f}  {:4.0f} ms  {:4.1f} MB  "
      "{:3.0f} MB\n",
      rules.id(), corrected.value(), corrected.margin(), beats ? "" : "UNSURE", counted.value(),
      counted.margin(), lead.value(), 1e3 * slowestMove(worth),
      static_cast<double>(inOneDeal) / kMegabyte, static_cast<double>(model.bytes()) / kMegabyte);
  std::fflush(stdout);
}

}  // namespace
}  // namespace yams::solver

int main(int argc, char** argv) {
  const auto deals = argc > 1 ? yams::parseInteger<int>(argv[1]) : yams::solver::kDefaultDeals;
  if (deals.value_or(0) < 2) {
    std::fputs("usage: champion_bench [DEALS [PRESET...]]\n", stderr);
    return 2;
  }
  const std::vector<std::string_view> wanted(argv + std::min(argc, 2), argv + argc);
  fmt::print("{} deals, each from both seats. Intervals are at 95% (target: above 50%).\n", *deals);
  fmt::print(
      "rules      wins, less luck         wins, as counted  lead  slowest  memory: one deal, "
      "all\n");
  for (const yams::Rules& rules : yams::presets()) {
    if (wanted.empty() || std::count(wanted.begin(), wanted.end(), rules.id()) > 0) {
      yams::solver::measure(rules, *deals);
    }
  }
  return 0;
}
