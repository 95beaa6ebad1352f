#include "native_cli/console/saved_game.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "core/text/finding_text.hpp"
#include "core/text/rules_text.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/console/players.hpp"
#include "native_cli/system/record_files.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;
using text::Language;
using text::Phrase;

// A game starts at once, even in a folder of many thousands of files.
constexpr std::size_t kMostFilesRead = 200;

constexpr Phrase kInvalid{
    "{0} is not valid, so the game cannot go on. {1} `yams verify {0}` lists the errors, and "
    "`yams export {0} --to json` gives a corrected copy.",
    "{0} est invalide : la partie ne peut pas reprendre. {1} `yams verify {0}` liste les erreurs, "
    "et `yams export {0} --to json` en donne une copie corrigée."};
constexpr Phrase kUnfinished{"{0} holds an unfinished game:\n{1}, round {2} of {3}.",
                             "{0} contient une partie en cours :\n{1}, tour {2} sur {3}."};

SavedGame savedGameIn(RecordFile file) {
  const bool foreign = !file.report.findings.empty();
  return {file.path, record::replay(file.report), {std::move(file.bytes), foreign}};
}

std::vector<Path> newestJsonFiles() {
  std::vector<std::pair<fs::file_time_type, Path>> dated;
  std::error_code error;
  for (fs::directory_iterator entry(".", error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    if (entry->path().extension() != ".json" || !entry->is_regular_file(unknown)) continue;
    dated.emplace_back(entry->last_write_time(unknown), entry->path().filename());
  }
  std::sort(dated.begin(), dated.end(), std::greater{});
  dated.resize(std::min(dated.size(), kMostFilesRead));
  std::vector<Path> paths;
  paths.reserve(dated.size());
  for (auto& file : dated) paths.push_back(std::move(file.second));
  return paths;
}

}  // namespace

SavedGame openSavedGame(Language language, const Path& path) {
  RecordFile file = readRecord(language, path);
  if (file.report.verdict != record::Verdict::Valid) {
    throw Failure(Exit::Failed,
                  kInvalid(language, shellWord(path), text::firstError(language, file.report)));
  }
  const auto reason = text::whyUnplayable(language, file.report.record->setup);
  if (reason && !file.report.judgement.finished) throw Failure(Exit::Failed, *reason);
  return savedGameIn(std::move(file));
}

std::optional<SavedGame> findUnfinishedGame(Language language) {
  for (const Path& path : newestJsonFiles()) {
    RecordFile file = checkFile(language, path);
    const record::Report& report = file.report;
    if (report.verdict == record::Verdict::Valid && !report.judgement.finished &&
        !text::whyUnplayable(language, report.record->setup)) {
      return savedGameIn(std::move(file));
    }
  }
  return std::nullopt;
}

std::string describe(Language language, const SavedGame& saved) {
  const Game& game = saved.match.game();
  const auto names = text::displayNames(language, saved.match.setup().players);
  return kUnfinished(language, shellWord(saved.path), text::listOf(language, names),
                     game.round() + 1, game.rules().roundCount());
}

}  // namespace yams::cli
