#include "native_cli/print/cards.hpp"

#include <algorithm>
#include <vector>

#include "core/text/game_text.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Language;

constexpr int kGap = 2;
constexpr int kNarrowestPrintedColumn = 6;
constexpr int kWidestName = 20;

// One cell a line, from the heading down to the total.
using Column = std::vector<std::string>;

struct Cells {
  std::string heading;
  std::vector<std::string> upper;
  std::string subtotal;
  std::string bonus;
  std::vector<std::string> lower;
  std::string extra;
  std::string total;
};

Column stacked(const Rules& rules, const Cells& cells) {
  Column column{cells.heading};
  column.insert(column.end(), cells.upper.begin(), cells.upper.end());
  column.insert(column.end(), {cells.subtotal, cells.bonus});
  column.insert(column.end(), cells.lower.begin(), cells.lower.end());
  if (rules.joker()) column.push_back(cells.extra);
  column.push_back(cells.total);
  return column;
}

Column labelColumn(Language language, const Rules& rules) {
  Cells cells;
  for (const Box box : rules.boxes()) {
    (isUpper(box) ? cells.upper : cells.lower).push_back(labelOf(language, rules, box));
  }
  cells.subtotal = "  " + text::kSubtotal(language);
  cells.bonus = "  " + text::kBonus(language);
  cells.extra = "  " + text::kExtra(language);
  cells.total = text::kTotal(language);
  return stacked(rules, cells);
}

Column cardColumn(const std::string& name, const ScoreCard& card) {
  Cells cells;
  cells.heading = clipped(name, kWidestName);
  for (const Box box : card.rules().boxes()) {
    const auto score = card.scoreIn(box);
    (isUpper(box) ? cells.upper : cells.lower).push_back(score ? std::to_string(*score) : "-");
  }
  cells.subtotal = fmt::format("{}/{}", card.upper(), card.rules().bonusAt());
  cells.bonus = std::to_string(card.bonus());
  cells.extra = std::to_string(card.extra());
  cells.total = std::to_string(card.total());
  return stacked(card.rules(), cells);
}

int widest(const Column& column) {
  int width = kNarrowestPrintedColumn;
  for (const std::string& cell : column) width = std::max(width, widthOf(cell));
  return width;
}

}  // namespace

std::string cardsTable(Language language, std::span<const Player> players,
                       std::span<const ScoreCard> cards, int width) {
  const std::vector<std::string> names = text::displayNames(language, players);
  const Column labels = labelColumn(language, cards.front().rules());
  std::vector<Column> tables;
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    const Column column = cardColumn(names[seat], cards[seat]);
    const int columnWidth = kGap + widest(column);
    if (tables.empty() || widthOf(tables.back().front()) + columnWidth > width) {
      Column& lines = tables.emplace_back();
      for (const std::string& label : labels) lines.push_back(padRight(label, widest(labels)));
    }
    for (std::size_t i = 0; i < column.size(); ++i)
      tables.back()[i] += padLeft(column[i], columnWidth);
  }

  std::string text;
  for (const Column& lines : tables) {
    if (!text.empty()) text += '\n';
    for (const std::string& line : lines) text += line + '\n';
  }
  return text;
}

}  // namespace yams::cli
