#include "core/text/stats_text.hpp"

#include <array>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/finding_text.hpp"
#include "core/text/rules_text.hpp"

namespace yams::text {
namespace {

constexpr std::array kDirections{Phrase{"improving", "en progrès"}, Phrase{"steady", "stable"},
                                 Phrase{"worsening", "en recul"}};

constexpr Phrase kNotOver{"The game is not over.", "La partie n'est pas terminée."};
constexpr Phrase kCopyOfCounted{"It is the same game as {0}, which counts.",
                                "C’est la même partie que {0}, qui compte."};
constexpr Phrase kEarlierThanCounted{"It is an earlier copy of {0}, which counts.",
                                     "C’est une copie plus ancienne de {0}, qui compte."};
constexpr Phrase kVersionOfCounted{
    "It is another version of {0}, which counts. Some of their turns differ.",
    "C’est une autre version de {0}, qui compte. Certains de leurs coups diffèrent."};
constexpr Counted kGamesOfLastDice{
    {"{0} game holds only the last dice of its turns, so only choices of box count as points lost.",
     "{0} partie n'a que les derniers dés de ses coups : seuls les choix de case y comptent dans "
     "les points perdus."},
    {"{0} games hold only the last dice of their turns, so only choices of box count as points "
     "lost there.",
     "{0} parties n'ont que les derniers dés de leurs coups : seuls les choix de case y comptent "
     "dans les points perdus."}};
constexpr Counted kRecomputedGames{
    {"{0} record is invalid, and counts with its scores recomputed from the dice.",
     "{0} partie est invalide, et compte avec ses scores recalculés d'après les dés."},
    {"{0} records are invalid, and count with their scores recomputed from the dice.",
     "{0} parties sont invalides, et comptent avec leurs scores recalculés d'après les dés."}};
constexpr Phrase kMixedRules{
    "These games follow different rules, whose scores are not on the same scale.",
    "Ces parties suivent des règles différentes, dont les scores ne sont pas comparables."};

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

std::vector<Note> notesOn(Language language, const solver::RecordStatistics& stats) {
  std::vector<Note> notes;
  if (stats.withLastDiceOnly > 0) {
    notes.push_back({"last-dice-only", kGamesOfLastDice(language, stats.withLastDiceOnly)});
  }
  if (stats.recomputed > 0) {
    notes.push_back({"recomputed", kRecomputedGames(language, stats.recomputed)});
  }
  if (stats.mixedRules) notes.push_back({"mixed-rules", kMixedRules(language)});
  return notes;
}

}  // namespace yams::text
