#include "native_cli/print/stats.hpp"

#include <array>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/text/game_text.hpp"
#include "core/text/stats_text.hpp"
#include "native_cli/print/table.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using solver::PlayerStatistics;
using solver::RecordStatistics;
using text::Counted;
using text::Language;
using text::Phrase;
using text::plural;
using text::tr;
using text::trIn;

constexpr Counted kGameCount = plural("{0} finished game", "{0} finished games");
constexpr Counted kGamesOfRules = plural("{1}: {0} finished game", "{1}: {0} finished games");
constexpr Counted kSkipped = plural("{0} record does not count", "{0} records do not count");
constexpr Phrase kSinceDay = tr("Since {0}");
constexpr Phrase kFile = tr("{0}: {1}\n");
constexpr Phrase kPercent = tr("{0}%");
constexpr std::array kPlayerHeadings{Phrase{},
                                     tr("Games"),
                                     trIn("narrow heading", "Wins"),
                                     tr("Points"),
                                     tr("Mean"),
                                     tr("Best"),
                                     tr("Bonus"),
                                     trIn("points, as a narrow heading", "Lost"),
                                     tr("Trend")};
constexpr Phrase kLegend = tr(
    "Lost is the points that a player’s decisions give up in a game. Its trend takes three games.");
constexpr Phrase kHeadToHead = tr("Head to head");
constexpr std::array kResults{Phrase{}, tr("Against"), tr("Won"), tr("Tied"),
                              trIn("games", "Lost")};
constexpr Phrase kBoxes = tr("Costliest boxes, in points lost a game");

std::string nameIn(const std::string& name) { return clipped(name, kWidestNameInTable); }

std::string playersTable(Language language, const std::vector<PlayerStatistics>& players) {
  TextTable table("<>>>>>>><");
  table.addHeadings(language, kPlayerHeadings);
  for (const PlayerStatistics& player : players) {
    table.addRow({nameIn(player.name), std::to_string(player.games), std::to_string(player.wins),
                  std::to_string(player.points), text::decimal(language, player.mean, 1),
                  std::to_string(player.best),
                  kPercent(language, text::decimal(language, 100 * player.bonusRate, 0)),
                  player.reviewed > 0 ? text::decimal(language, player.lost, 1) : "-",
                  std::string(player.trend ? labelOf(language, player.trend->direction) : "-")});
  }
  return table.text();
}

std::string headToHead(Language language, const solver::GameGroup& group,
                       const std::vector<PlayerStatistics>& players) {
  TextTable table("<<>>>");
  table.addHeadings(language, kResults);
  bool any = false;
  for (const PlayerStatistics& player : players) {
    std::string name = nameIn(player.name);
    for (const PlayerStatistics::HeadToHead& record : player.headToHead) {
      table.addRow({std::exchange(name, ""), nameIn(group.statistics.nameOf(record.opponent)),
                    std::to_string(record.wins), std::to_string(record.ties),
                    std::to_string(record.losses)});
      any = true;
    }
  }
  return any ? section(kHeadToHead(language), table.text()) : "";
}

std::string boxes(Language language, const std::vector<PlayerStatistics>& players) {
  TextTable table("<<<<");
  for (const PlayerStatistics& player : players) {
    std::vector<TextTable::Cell> row{nameIn(player.name)};
    for (const PlayerStatistics::BoxLoss& loss : player.boxes) {
      row.emplace_back(text::labelOf(language, loss.rules, loss.box) + ' ' +
                       text::decimal(language, loss.lost, 1));
    }
    if (!player.boxes.empty()) table.addRow(row);
  }
  return section(kBoxes(language), table.text());
}

std::string skipped(Language language, const RecordStatistics& stats) {
  std::string lines;
  for (const solver::SkippedRecord& file : stats.skipped) {
    lines += kFile(language, printable(file.file), text::whySkipped(language, file).message);
  }
  return section(kSkipped(language, std::ssize(stats.skipped)), lines);
}

// `notes` go under the first table.
std::string groupText(Language language, const solver::GameGroup& group, const std::string& title,
                      const std::string& notes) {
  std::vector<PlayerStatistics> players;
  for (solver::StandingsRow& row : standingsOf(group.statistics))
    players.push_back(std::move(row.player));
  return styled(Style::Bold, kGamesOfRules(language, std::ssize(group.games), title)) + '\n' +
         playersTable(language, players) + notes + headToHead(language, group, players) +
         boxes(language, players);
}

}  // namespace

std::string statsText(Language language, const RecordStatistics& stats, int width) {
  std::string notes = paragraph(kLegend(language), width, Style::Dim);
  for (const text::Note& note : text::notesOn(language, stats)) {
    notes += paragraph(note.message, width, Style::Dim);
  }
  const std::vector<std::string> titles = text::groupTitlesOf(language, stats);
  std::string lines;
  if (titles.empty()) lines = styled(Style::Bold, kGameCount(language, 0)) + '\n';
  if (titles.size() == 1) {
    lines = groupText(language, stats.byRules.front(), titles.front(), notes);
  } else if (!titles.empty()) {
    lines = styled(Style::Bold, kGameCount(language, std::ssize(stats.games))) + '\n' + notes;
    for (std::size_t i = 0; i < titles.size(); ++i) {
      lines += '\n' + groupText(language, stats.byRules[i], titles[i], "");
    }
  }
  if (!stats.since.empty()) lines.insert(0, kSinceDay(language, stats.since) + '\n');
  return lines + skipped(language, stats);
}

}  // namespace yams::cli
