#include "native_cli/solving/training_store.hpp"

#include <nlohmann/json.hpp>

#include "core/analysis/training_file.hpp"
#include "core/base/calendar.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/today.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kMostTrainingBytes = std::size_t{32} << 20;

constexpr text::Phrase kNewerTraining =
    text::tr("{0} was written by a newer yams. Update this one to go on training.");

Path trainingPath() { return dataFolder() / "training.json"; }

Json parsedTraining(std::string_view bytes) {
  constexpr int kDeepest = 8;
  const auto isShallow = [](int depth, Json::parse_event_t, Json&) { return depth <= kDeepest; };
  return Json::parse(bytes, isShallow, false);
}

}  // namespace

solver::Training readTraining(text::Language language) {
  const Path path = trainingPath();
  const auto bytes = readFile(path, kMostTrainingBytes);
  if (!bytes && bytes.error() == std::errc::no_such_file_or_directory) return {};
  if (!bytes) {
    throw Failure(Exit::Failed,
                  text::kLabelled(language, shellWord(path), describe(language, bytes.error())));
  }
  const Json stored = parsedTraining(*bytes);
  const bool isNewer = stored.contains("format") && stored["format"].is_number() &&
                       stored["format"] > solver::kTrainingFormat;
  if (isNewer) throw Failure(Exit::Failed, kNewerTraining(language, shellWord(path)));
  return solver::trainingFrom(stored);
}

solver::Training changeTraining(text::Language language,
                                const std::function<void(solver::Training&)>& change) {
  solver::Training training = readTraining(language);
  const Json before = trainingJson(training);
  change(training);
  std::error_code unknown;
  std::filesystem::create_directories(dataFolder(), unknown);
  writeUserFile(language, trainingPath(), trainingJson(training).dump(1) + '\n',
                [&](std::string_view old) { return parsedTraining(old) == before; });
  return training;
}

int dayOfToday() { return dayNumberOf(today()).value(); }

}  // namespace yams::cli
