#include "native_cli/solving/own_games.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/stats_text.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/name_key.hpp"
#include "native_cli/system/record_files.hpp"

namespace yams::cli {
namespace {

constexpr text::Phrase kNoGameOfTheirs = text::tr("no finished game has a player named {0}.");

}  // namespace

Path dailyFolder() { return dataFolder() / "daily"; }

solver::PlayedGames ownGames(const Call& call) {
  const text::Language language = call.language();
  const bool areNamed = call.has(kOwnRecords);
  std::vector<std::string> paths = call.texts(kOwnRecords);
  if (!areNamed) {
    for (const Path& path : newestJsonFiles()) paths.push_back(path);
    std::reverse(paths.begin(), paths.end());
    paths.push_back(dailyFolder());
  }
  solver::PlayedGames games(nameKey);
  forEachRecord(language, paths, [&](const RecordFile& file) {
    if (areNamed && !file.report.record) tellWhyNoRecord(language, file);
    games.add(file.report, text::labelsOf(language, file.path.native(), file.report));
  });
  return games;
}

solver::PlayedGames::Person personAsked(const Call& call, const solver::PlayedGames& games) {
  const std::optional<std::string> name = call.text(kTrainee);
  const auto person = games.person(name);
  if (name && !person) call.reject(kTrainee, kNoGameOfTheirs(call.language(), printable(*name)));
  return person.value_or(solver::PlayedGames::Person{});
}

}  // namespace yams::cli
