#include "native_cli/console/saved_game.hpp"

#include <utility>
#include <vector>

#include "core/play/resume.hpp"
#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/program_name.hpp"
#include "native_cli/system/record_files.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr Phrase kInvalid =
    tr("{0} is not valid, so the game cannot go on. {1} `{2} verify {0}` lists the errors, and "
       "`{2} export {0} --to json` gives a corrected copy.");
constexpr Phrase kFoundUnfinished = tr("{0} holds an unfinished game:\n{1}, round {2} of {3}.");

SavedGame savedGameIn(RecordFile file, Match match) {
  const bool foreign = !file.report.findings.empty();
  return {file.path, std::move(match), {std::move(file.bytes), foreign}, file.embedded};
}

}  // namespace

SavedGame openSavedGame(Language language, const Path& path) {
  RecordFile file = readRecord(language, path);
  auto match = play::resume(file.report);
  if (match) return savedGameIn(std::move(file), *std::move(match));
  const std::string reason = text::describe(language, file.report, match.error());
  const bool invalid = match.error() == play::ResumeError::NotValid;
  throw Failure(Exit::Failed,
                invalid ? kInvalid(language, shellWord(path), reason, programName()) : reason);
}

std::optional<SavedGame> findUnfinishedGame(Language language) {
  for (const Path& path : newestJsonFiles()) {
    RecordFile file = checkFile(language, path);
    auto match = play::resume(file.report);
    if (match && !match->game().finished() && !file.embedded) {
      return savedGameIn(std::move(file), *std::move(match));
    }
  }
  return std::nullopt;
}

std::string describe(Language language, const SavedGame& saved) {
  const Game& game = saved.match.game();
  const auto names = text::displayNames(language, saved.match.setup().players);
  return kFoundUnfinished(language, shellWord(saved.path), text::listOf(language, names),
                          game.round() + 1, game.rules().roundCount());
}

}  // namespace yams::cli
