#include "core/view/csv_view.hpp"

#include <vector>

#include "core/text/game_text.hpp"
#include "core/view/spreadsheet.hpp"

namespace yams::view {
namespace {

using text::Language;
using text::Phrase;
using text::tr;
using Row = std::vector<std::string>;

constexpr Phrase kRound = tr("Round");
constexpr Phrase kPlayer = tr("Player");
constexpr Phrase kDie = tr("Die {0}");
constexpr Phrase kBox = tr("Box");
constexpr Phrase kColumnHeading = tr("Column");
constexpr Phrase kStruckHeading = tr("Struck");
constexpr Phrase kPoints = tr("Points");

Row heading(Language language, int format) {
  Row row{kRound(language), kPlayer(language)};
  for (int die = 1; die <= kDiceCount; ++die) row.push_back(kDie(language, die));
  row.push_back(kBox(language));
  if (format > 1) row.insert(row.end(), {kColumnHeading(language), kStruckHeading(language)});
  for (const Phrase& title : {kPoints, text::kExtra, text::kBonus, text::kTotal}) {
    row.push_back(title(language));
  }
  return row;
}

Row turnRow(Language language, int format, const std::string& name, const record::JudgedTurn& turn,
            const ScoreCard& card) {
  Row row{std::to_string(turn.round + 1), textCell(name)};
  for (int die = 0; die < kDiceCount; ++die) {
    row.push_back(turn.hand.empty() ? "" : std::to_string(turn.hand.dice()[die]));
  }
  const std::string label = turn.cell ? labelOf(language, card.rules(), turn.cell->box) : "";
  // The labels of format 1 are ours. Those of format 2 may be anybody's.
  row.push_back(format > 1 && turn.cell ? textCell(label) : label);
  if (format > 1) {
    row.push_back(turn.cell ? std::to_string(turn.cell->column + 1) : "");
    row.emplace_back(turn.mark == Mark::Struck ? "1" : "0");
  }
  for (const int number : {turn.points.score, turn.points.extra, card.bonus(), card.total()}) {
    row.push_back(std::to_string(number));
  }
  return row;
}

}  // namespace

std::string csvView(Language language, const record::Report& report) {
  const std::vector<std::string> names = displayNames(language, report.record->setup.players);
  const int format = report.record->format;
  std::string csv = std::string(kCsvStart) + csvLine(language, heading(language, format));
  std::vector<ScoreCard> cards;
  int rounds = 0;  // That the cards are after.
  for (const record::JudgedTurn& turn : report.judgement.turns) {
    if (rounds != turn.round + 1) {
      rounds = turn.round + 1;
      cards = cardsAfter(report, rounds);
    }
    csv += csvLine(language, turnRow(language, format, names[turn.seat], turn, cards[turn.seat]));
  }
  return csv;
}

}  // namespace yams::view
