#include <algorithm>
#include <array>
#include <ctime>
#include <mutex>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/unicode.hpp"
#include "core/g2048/autoplay.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/commands/g2048_options.hpp"
#include "native_cli/solving/threads_option.hpp"
#include "native_cli/system/progress.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using g2048::Rank;
using text::Language;

constexpr text::Counted kSummary =
    text::plural("{0} game with seed {1}: {2} points, {3} ms a move.",
                 "{0} games with seed {1}: {2} points on average, {3} ms a move.");
constexpr text::Phrase kHeading = text::tr("   Tile   Reached   95% interval");
constexpr text::Phrase kLine = text::tr("{0:>7} {1:>8}%   {2} to {3}");
constexpr text::Phrase kNotAGoal = text::tr("\"{0}\" is not a power of two from 8 up.");

constexpr Option kAutoplayGames{
    .name = "--games", .value = "N", .help = text::tr("Games to play (default: 1)")};
constexpr Option kUntil{.name = "--until",
                        .value = "TILE",
                        .help = text::tr("Stop each game at this tile (default: when it is over)")};

std::optional<Rank> untilOf(const Call& call) {
  const auto word = call.text(kUntil);
  if (!word) return std::nullopt;
  const auto rank = g2048::parseTile(*word);
  if (!rank || *rank <= g2048::kFour) {
    call.reject(kUntil, kNotAGoal(call.language(), printable(*word)));
  }
  return rank;
}

struct Report {
  Seed seed = 0;
  g2048::Tally tally = {};
  double msPerMove = 0;  // Of processor time, so that threads and other programs do not count.
  std::vector<Rank> tiles = {};
};

// From 2048 to 32768, and further either way if a game ended there.
std::vector<Rank> tilesToReport(const g2048::Tally& tally, std::optional<Rank> until) {
  constexpr Rank kRareRank = 15;
  const Rank last = std::max(tally.best(), std::min(until.value_or(kRareRank), kRareRank));
  std::vector<Rank> tiles;
  for (Rank rank = std::min(tally.worst(), g2048::kWinningRank); rank <= last; ++rank) {
    tiles.push_back(rank);
  }
  return tiles;
}

Report playGames(const Call& call) {
  constexpr int kMostGames = 1'000'000;
  const int games = call.integer(kAutoplayGames, 1, kMostGames).value_or(1);
  const g2048::Autoplay settings{budgetOf(call), untilOf(call)};
  const int threads = threadsOf(call);
  Report report{seedOf(call)};

  Progress progress(games);
  std::mutex mutex;
  const std::clock_t start = std::clock();
  runOnThreads(threads, games, [&](int index) {
    thread_local g2048::Searcher searcher;
    const g2048::Game game({}, report.seed + static_cast<Seed>(index));
    const g2048::Outcome outcome = playOut(game, searcher, settings);
    const std::lock_guard lock(mutex);
    report.tally.add(outcome);
    progress.advance();
  });
  const double ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  report.msPerMove = ms / static_cast<double>(report.tally.moves());
  report.tiles = tilesToReport(report.tally, settings.until);
  return report;
}

Json jsonOf(const Report& report) {
  Json reached = Json::object();
  Json intervals = Json::object();
  for (const Rank rank : report.tiles) {
    const std::string tile = std::to_string(g2048::pointsOf(rank));
    const g2048::Share share = report.tally.reached(rank);
    reached[tile] = share.observed;
    intervals[tile] = {share.low, share.high};
  }
  return {{"games", report.tally.games()},
          {"ms_per_move", report.msPerMove},
          {"reached", reached},
          {"intervals", intervals},
          {"mean_score", report.tally.meanScore()},
          {"moves", report.tally.moves()},
          {"nodes", report.tally.nodes()},
          {"seed", std::to_string(report.seed)}};
}

void printReport(Language language, const Report& report) {
  const auto percent = [language](double share) { return text::decimal(language, 100 * share, 1); };
  printLine(kSummary(language, static_cast<long long>(report.tally.games()), report.seed,
                     report.tally.meanScore(), text::decimal(language, report.msPerMove, 3)));
  printLine(styled(Style::Bold, kHeading(language)));
  for (const Rank rank : report.tiles) {
    const g2048::Share share = report.tally.reached(rank);
    printLine(kLine(language, g2048::pointsOf(rank), percent(share.observed), percent(share.low),
                    percent(share.high)));
  }
}

Exit runAutoplay(const Call& call) {
  const Report report = playGames(call);
  if (call.has(kJson)) {
    printLine(toLine(jsonOf(report)));
  } else {
    printReport(call.language(), report);
  }
  return Exit::Success;
}

constexpr std::array kAutoplayOptions{kAutoplayGames, kSeed, kNodes, kUntil, kThreads, kJson};

}  // namespace

constexpr Command k2048AutoplayCommand{
    .name = "2048 autoplay",
    .summary = text::tr("Let the hint play games, and count the tiles that it reaches"),
    .details =
        text::tr("Plays on 4×4. The first game has the given seed, the second the next, and so on. "
                 "A game takes some ten seconds, and less with fewer --nodes."),
    .options = kAutoplayOptions,
    .example = "yams 2048 autoplay --games 20 --nodes 20000 --seed 1",
    .run = runAutoplay};

}  // namespace yams::cli
