#include "native_cli/console/g2048/history_view.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "native_cli/console/g2048/keys.hpp"
#include "native_cli/console/screen/widgets.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;
using text::tr;

constexpr Phrase kHistoryTitle = tr("History");
constexpr Phrase kSizeHeading = tr("Size");
constexpr Phrase kScoreHeading = tr("Score");
constexpr Phrase kTileHeading = tr("Tile");
constexpr Phrase kMovesHeading = tr("Moves");
constexpr Phrase kFinishedMark = tr("finished");
constexpr Phrase kBestMark = tr("best score");

struct HistoryRow {
  std::array<std::string, 5> figures;
  std::string marks = {};
};

HistoryRow rowOf(text::Language language, std::size_t number, const g2048::PastGame& game,
                 bool best) {
  HistoryRow row{{std::to_string(number), fmt::format("{0}×{0}", game.size.side()),
                  std::to_string(game.score), std::to_string(game.largestTile),
                  std::to_string(game.moves.size())}};
  if (best) row.marks += "  " + kBestMark(language);
  if (game.over) row.marks += "  " + kFinishedMark(language);
  return row;
}

}  // namespace

std::vector<std::string> historyTable(text::Language language, const g2048::Session& session) {
  std::vector<HistoryRow> rows{{{"", kSizeHeading(language), kScoreHeading(language),
                                 kTileHeading(language), kMovesHeading(language)}}};
  for (const g2048::PastGame* game : session.history()) {
    rows.push_back(rowOf(language, rows.size(), *game, session.holdsBestScore(*game)));
  }
  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < rows.front().figures.size(); ++column) {
    int width = 0;
    for (const HistoryRow& row : rows) width = std::max(width, widthOf(row.figures[column]) + 2);
    for (std::size_t i = 0; i < rows.size(); ++i)
      lines[i] += padLeft(rows[i].figures[column], width);
  }
  for (std::size_t i = 0; i < rows.size(); ++i) lines[i] += rows[i].marks;
  return lines;
}

void drawHistory(Canvas& canvas, text::Language language, const g2048::Session& session,
                 std::size_t selected) {
  constexpr int kHeadingsLine = 2;
  const std::vector<std::string> lines = historyTable(language, session);
  int width = 0;
  for (const std::string& line : lines) width = std::max(width, widthOf(line) + 2);
  const int x = std::max(0, (canvas.width() - width) / 2);
  const int games = static_cast<int>(lines.size()) - 1;
  const int room = std::max(1, canvas.height() - kHeadingsLine - 3);
  const int chosen = static_cast<int>(selected);
  const int first = std::max(0, chosen + 1 - room);

  drawTitleBar(canvas, "2048", kHistoryTitle.in(language), fmt::format("{}/{}", chosen + 1, games));
  canvas.write(x, kHeadingsLine, lines.front(), kDim);
  for (int index = first; index < std::min(games, first + room); ++index) {
    const int y = kHeadingsLine + 1 + index - first;
    const std::string& line = lines[static_cast<std::size_t>(index) + 1];
    canvas.write(x, y, padRight(line, width), {.reverse = index == chosen});
    canvas.onClick({x, y, width}, clicked(index));
  }
  drawKeys(canvas, {0, canvas.height() - 1, canvas.width()}, historyKeys(language));
}

}  // namespace yams::cli::g2048_console
