#include "native_cli/solving/simulate.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/view/simulation_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/print/simulation.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/threads_option.hpp"
#include "native_cli/system/progress.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr std::string_view kDefaultPlayers = "bot:champion,bot:expert";
constexpr int kDefaultGames = 10'000;
constexpr int kMostGames = 1'000'000'000;

constexpr Option kSimulatedBots{
    .name = "--players",
    .value = "BOTS",
    .help = text::tr(
        "1 to 16 of bot:novice, bot:casual, bot:expert and bot:champion, with commas between "
        "(default: bot:champion,bot:expert)")};
constexpr Option kSimulatedGames{
    .name = "--games", .value = "N", .help = text::tr("How many games (default: 10000)")};
constexpr std::array kSimulateOptions{kSimulatedBots, kSimulatedGames, kRules,
                                      kSeed,          kThreads,        kJson};

constexpr text::Phrase kNotABot = text::tr("\"{0}\" is not a bot, such as bot:expert.");
constexpr text::Counted kTitle =
    text::plural("{0} game of {1}, seed {2}", "{0} games of {1}, seed {2}");

std::vector<Player> botsOf(const Call& call) {
  const auto players =
      playersIn(call.language(), call.text(kSimulatedBots).value_or(std::string(kDefaultPlayers)));
  if (!players) call.reject(kSimulatedBots, players.error());
  for (const Player& player : *players) {
    if (!player.bot) call.reject(kSimulatedBots, kNotABot(call.language(), printable(player.name)));
  }
  return *players;
}

Exit runSimulate(const Call& call) {
  const text::Language language = call.language();
  const Rules rules = rulesOf(call);
  const std::vector<Player> players = botsOf(call);
  const int threads = threadsOf(call);
  solver::Simulation simulation{
      .players = {},
      .games = call.integer(kSimulatedGames, 1, kMostGames).value_or(kDefaultGames),
      .seed = seedOf(call)};
  for (const Player& player : players) simulation.players.push_back(*player.bot);

  solver::Engine engine = programEngine(call.language(), threads);
  const solver::Bots& bots = engine.bots(rules);
  Progress progress(simulation.games);
  const solver::SimulationResults results =
      simulateOnThreads(bots, simulation, threads, [&](int games) { progress.advance(games); });
  progress.wipe();

  if (call.has(kJson)) {
    printLine(toLine(view::simulationView(rules, simulation, results)));
    return Exit::Success;
  }
  printLine(styled(Style::Bold, kTitle(language, results.games, text::titleOf(language, rules),
                                       simulation.seed)));
  print(resultsText(language, players, results, outputWidth()));
  if (isTerminal(Stream::Output)) print(scoreHistograms(language, players, results, outputWidth()));
  return Exit::Success;
}

}  // namespace

constexpr Command kSimulateCommand{
    .name = "simulate",
    .summary = text::tr("Play bots against each other"),
    .details = text::tr(
        "Seats alternate, and each bot gets every seat’s dice in turn, so that luck evens out. "
        "The same seed gives the same result with any number of threads."),
    .options = kSimulateOptions,
    .example = "yams simulate --players bot:champion,bot:expert --games 200000",
    .run = runSimulate};

}  // namespace yams::cli
