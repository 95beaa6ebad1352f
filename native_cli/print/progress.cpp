#include "native_cli/print/progress.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/unicode.hpp"
#include "core/text/review_text.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/training_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/program_name.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kGamesInAChart = 20;
constexpr int kLongestBar = 40;
constexpr int kWidestDate = 10;

constexpr text::Phrase kNoProgressYet =
    text::tr("No game counts yet. Finish one with screen dice, and with no hint or undo.");
constexpr text::Counted kProgressTitle = text::plural("{1}, {2}: {0} game", "{1}, {2}: {0} games");
constexpr text::Phrase kLuckInTotal = text::tr("Luck in total: {0} points.");
constexpr text::Phrase kLostByGame = text::tr("Points lost in each game");
constexpr text::Phrase kWeakThemes = text::tr("Weakest themes, in points lost a game");

std::string lostChart(text::Language language, const solver::Progress& progress) {
  const auto games =
      std::span(progress.games).last(std::min(progress.games.size(), kGamesInAChart));
  double most = 1;
  for (const solver::Progress::Entry& game : games) most = std::max(most, game.lost);
  TextTable table("<><");
  for (const solver::Progress::Entry& game : games) {
    table.addRow({clipped(printable(game.date), kWidestDate), text::decimal(language, game.lost, 1),
                  std::string(std::lround(kLongestBar * game.lost / most), '#')});
  }
  return section(kLostByGame(language), table.text());
}

std::string weakThemes(text::Language language, const solver::Progress& progress) {
  const std::string_view id = progress.rules.id();
  const std::string rules =
      id.empty() || progress.rules == yamsRules() ? "" : " --rules " + std::string(id);
  TextTable table("<><");
  for (const solver::Progress::ThemeLoss& loss : progress.themes) {
    table.addRow({std::string(text::labelOf(language, loss.theme)),
                  text::decimal(language, loss.lost, 1),
                  {fmt::format("{} train --theme {}{}", programName(), idOf(loss.theme), rules),
                   Style::Dim}});
  }
  return section(kWeakThemes(language), progress.themes.empty() ? "" : table.text());
}

}  // namespace

std::string progressText(text::Language language, const std::string& name,
                         const solver::ProgressReport& report, int width) {
  std::string lines = report.byRules.empty() ? paragraph(kNoProgressYet(language), width) : "";
  for (const std::string& note : text::notesOn(language, report)) lines += paragraph(note, width);
  for (const solver::Progress& progress : report.byRules) {
    if (!lines.empty()) lines += '\n';
    const std::string title = kProgressTitle(language, std::ssize(progress.games), name,
                                             text::titleOf(language, progress.rules));
    lines += paragraph(title, width, Style::Bold) +
             paragraph(text::standingOf(language, progress), width) +
             paragraph(kLuckInTotal(language, text::luckOf(language, progress.luck)), width) +
             lostChart(language, progress) + weakThemes(language, progress);
  }
  return lines;
}

}  // namespace yams::cli
