#include "core/text/stats_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "core/text/sheet_text.hpp"

namespace yams::text {
namespace {

constexpr std::array kDirections{tr("improving"), tr("steady"), tr("worsening")};

constexpr Phrase kNotOver = tr("The game is not over.");
constexpr Phrase kCopyOfCounted = tr("It is the same game as {0}, which counts.");
constexpr Phrase kEarlierThanCounted = tr("It is an earlier copy of {0}, which counts.");
constexpr Phrase kVersionOfCounted =
    tr("It is another version of {0}, which counts. Some of their turns differ.");
constexpr Counted kGamesOfLastDice = plural(
    "{0} game holds only the last dice of its turns, so only choices of box count as points lost.",
    "{0} games hold only the last dice of their turns, so only choices of box count as points "
    "lost there.");
constexpr Counted kRecomputedGames =
    plural("{0} record is invalid, and counts with its scores recomputed from the dice.",
           "{0} records are invalid, and count with their scores recomputed from the dice.");
constexpr Counted kGamesWithoutDice =
    plural("{0} game has scores without dice, whose points lost are not known.",
           "{0} games have scores without dice, whose points lost are not known.");
constexpr Counted kEstimatedGames =
    plural("The points lost in {0} game are estimates: its rules have no exact solution.",
           "The points lost in {0} games are estimates: their rules have no exact solution.");
constexpr Phrase kMixedRules =
    tr("These games follow different rules, whose scores are not on the same scale.");

}  // namespace

std::string_view idOf(solver::Trend::Direction direction) {
  constexpr std::array kIds{"improving", "steady", "worsening"};
  return kIds[static_cast<int>(direction)];
}

std::string_view labelOf(Language language, solver::Trend::Direction direction) {
  return kDirections[static_cast<int>(direction)].in(language);
}

solver::RecordLabels labelsOf(Language language, std::string file, const record::Report& report) {
  solver::RecordLabels labels{std::move(file)};
  if (report.record) labels.names = displayNames(language, report.record->setup.players);
  if (report.verdict != record::Verdict::Valid) labels.error = firstError(language, report);
  return labels;
}

Note whySkipped(Language language, const solver::SkippedRecord& skipped) {
  using Reason = solver::SkippedRecord::Reason;
  const auto duplicate = [&](const Phrase& phrase) {
    return Note{"duplicate", phrase(language, printable(skipped.countedAs.value_or("")))};
  };
  switch (skipped.reason) {
    case Reason::Unreadable: return {"unreadable", skipped.error};
    case Reason::Invalid: return {"invalid", skipped.error};
    case Reason::Unfinished: return {"unfinished", kNotOver(language)};
    case Reason::Copy: return duplicate(kCopyOfCounted);
    case Reason::EarlierCopy: return duplicate(kEarlierThanCounted);
    case Reason::OtherVersion: break;
  }
  return duplicate(kVersionOfCounted);
}

std::vector<std::string> groupTitlesOf(Language language, const solver::RecordStatistics& stats) {
  std::vector<std::string> names;
  std::vector<std::string> titles;
  for (const solver::GameGroup& group : stats.byRules) {
    const std::string& name = names.emplace_back(titleOf(language, group.games.front().rules));
    const auto count = std::count(names.begin(), names.end(), name);
    titles.push_back(count == 1 ? name : fmt::format("{} ({})", name, count));
  }
  return titles;
}

std::vector<Note> notesOn(Language language, const solver::RecordStatistics& stats) {
  std::vector<Note> notes;
  if (stats.withLastDiceOnly > 0) {
    notes.push_back({"last-dice-only", kGamesOfLastDice(language, stats.withLastDiceOnly)});
  }
  if (stats.recomputed > 0) {
    notes.push_back({"recomputed", kRecomputedGames(language, stats.recomputed)});
  }
  if (stats.withoutDice > 0) {
    notes.push_back({"no-dice", kGamesWithoutDice(language, stats.withoutDice)});
  }
  if (stats.estimated > 0) {
    notes.push_back({"estimated", kEstimatedGames(language, stats.estimated)});
  }
  if (stats.byRules.size() > 1) notes.push_back({"mixed-rules", kMixedRules(language)});
  return notes;
}

}  // namespace yams::text
