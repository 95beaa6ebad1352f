#include "core/game/daily.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/base/calendar.hpp"
#include "core/solver/weights_file.hpp"
#include "core/text/training_text.hpp"
#include "core/view/training_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/console/game_end.hpp"
#include "native_cli/console/open_console.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/console/saved_game.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/own_games.hpp"
#include "native_cli/solving/training_store.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/program_name.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr Option kDailyName{
    .name = "--player", .value = "NAME", .help = text::tr("Your name in the record")};
constexpr Option kDailyJson{
    .name = "--json", .help = text::tr("Print the result of today’s game as JSON, and play none")};
constexpr std::array kDailyOptions{kDailyName, kRules, kPlain, kDailyJson};

constexpr text::Phrase kDailyIsForPeople = text::tr("the daily game is for a person.");
constexpr text::Phrase kDailyNotOver = text::tr("Today’s game is not over. To go on:  {0} daily");
constexpr text::Phrase kNotADailyGame =
    text::tr("{0} holds no daily game. Move it elsewhere first.");

// One file for each day and rule set.
Path dailyPath(const Rules& rules, const std::string& date) {
  const std::string name =
      rules.id().empty() ? solver::fingerprintOf(rules) : std::string(rules.id());
  return dailyFolder() / (date + '-' + name + ".json");
}

Match newDaily(const Call& call, const Rules& rules, const std::string& date) {
  Setup setup = play::newSetup(rules, date, secureRandom());
  if (const auto reason =
          addPlayer(call.language(), call.text(kDailyName).value_or(""), setup.players)) {
    call.reject(kDailyName, *reason);
  }
  if (setup.players.front().bot) call.reject(kDailyName, kDailyIsForPeople(call.language()));
  return Match(asDaily(setup));
}

void printDailyResult(const Call& call, solver::Engine& engine, const Match& match, int day) {
  const text::Language language = call.language();
  const solver::DailyResult result = dailyResult(engine.bots(match.game().rules()), match);
  const int streak = changeTraining(language, [&](solver::Training& training) {
                       training.recordDaily(day);
                     }).streakOn(day);
  printLine(call.has(kDailyJson)
                ? toLine(view::dailyView(language, match.setup(), result, streak))
                : '\n' + text::dailyLines(language, match.setup(), result, streak));
}

Exit runDaily(const Call& call) {
  const text::Language language = call.language();
  const Rules rules = rulesOf(call);
  const int day = dayOfToday();
  const Path path = dailyPath(rules, dateOfDay(day));
  std::error_code unknown;
  const auto saved = std::filesystem::exists(path, unknown)
                         ? std::optional(openSavedGame(language, path))
                         : std::nullopt;
  const Match match = saved ? saved->match : newDaily(call, rules, dateOfDay(day));
  if (!isDaily(match.setup()))
    throw Failure(Exit::Failed, kNotADailyGame(language, shellWord(path)));
  solver::Engine engine = programEngine(language);
  if (match.game().finished()) {
    printDailyResult(call, engine, match, day);
    return Exit::Success;
  }
  if (call.has(kDailyJson)) throw Failure(Exit::Failed, kDailyNotOver(language, programName()));

  std::filesystem::create_directories(dailyFolder(), unknown);
  SaveFile file =
      saved ? SaveFile(language, path, saved->content) : SaveFile::create(language, match, path);
  Session session(language, match, file, engine);
  const Interrupts interrupts;
  StandardDialogue dialogue(interrupts);
  openConsole(language, call.has(kPlain), interrupts, dialogue)->play(session);
  if (!session.game().finished() && !file.outcome().failed) {
    printLine('\n' + kDailyNotOver(language, programName()));
    return Exit::Success;
  }
  const Exit exit = printGameEnd(session, file);
  if (session.game().finished()) printDailyResult(call, engine, session.match(), day);
  return exit;
}

}  // namespace

constexpr Command kDailyCommand{
    .name = "daily",
    .summary = text::tr("Play the daily game: the same dice for everyone"),
    .details = text::tr(
        "One game a day, alone, with no hint and no undo. Its end gives your score, the expert’s "
        "on the same dice, your points lost and your streak, as a few lines to share. Run it again "
        "to go on, or to see those lines."),
    .options = kDailyOptions,
    .example = "yams daily --player Léa",
    .run = runDaily};

}  // namespace yams::cli
