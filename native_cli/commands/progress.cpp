#include "native_cli/print/progress.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/view/training_view.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/solving/engine.hpp"
#include "native_cli/solving/own_games.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr std::array kProgressOptions{kOwnRecords, kTrainee, kJson};

Exit runProgress(const Call& call) {
  const text::Language language = call.language();
  const solver::PlayedGames games = ownGames(call);
  const solver::PlayedGames::Person person = personAsked(call, games);
  solver::Engine engine = programEngine(language);
  const solver::ProgressReport report = progressOf(engine, person);
  print(call.has(kJson) ? toLine(view::progressView(language, person.name, report)) + '\n'
                        : progressText(language, person.name, report, outputWidth()));
  return Exit::Success;
}

}  // namespace

constexpr Command kProgressCommand{
    .name = "progress",
    .summary = text::tr("Show a player’s level, and where they lose points"),
    .details = text::tr(
        "The points lost in each game, a level whose steps are what the bots lose, the luck in "
        "total, and the weakest themes. Games with a hint or an undo, and those without their "
        "rolls, are left out."),
    .options = kProgressOptions,
    .example = "yams progress --player Léa",
    .run = runProgress};

}  // namespace yams::cli
