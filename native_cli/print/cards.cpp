#include "native_cli/print/cards.hpp"

#include <algorithm>
#include <vector>

#include "core/text/game_text.hpp"
#include "native_cli/print/names.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Language;

constexpr text::Phrase kMultiplierLine = text::tr("Multiplier");
constexpr text::Phrase kColumnTotalLine = text::tr("Column total");
constexpr text::Phrase kStruckLegend = text::tr("x: a struck box");

constexpr int kGap = 2;
constexpr int kNarrowestCell = 6;
constexpr int kWidestName = 20;
constexpr int kWidestLabel = 24;

// Lines of text, from a table's heading down to its total.
using Block = std::vector<std::string>;

// What the labels, or one column of a card, have on each line that some card has.
struct Cells {
  std::string heading;
  std::vector<std::string> upper;
  std::string subtotal;
  std::string bonus;
  std::vector<std::string> lower;
  std::string spread;
  std::string extra;
  std::string times;
  std::string total;
};

// Those that these rules have.
Block stacked(const Rules& rules, const Cells& cells) {
  const auto columns = rules.columns();
  const auto multiplies = [](const ColumnDefinition& column) { return column.times > 1; };
  Block block;
  if (!rules.hasOneFreeColumn()) block.push_back(cells.heading);
  block.insert(block.end(), cells.upper.begin(), cells.upper.end());
  block.push_back(cells.subtotal);
  if (rules.bonus()) block.push_back(cells.bonus);
  block.insert(block.end(), cells.lower.begin(), cells.lower.end());
  if (rules.spread() == Spread::Difference || rules.spread() == Spread::TimesAces) {
    block.push_back(cells.spread);
  }
  if (rules.joker()) block.push_back(cells.extra);
  if (std::any_of(columns.begin(), columns.end(), multiplies)) block.push_back(cells.times);
  if (columns.size() > 1) block.push_back(cells.total);
  return block;
}

int widest(const Block& block) {
  int width = kNarrowestCell;
  for (const std::string& line : block) width = std::max(width, widthOf(line));
  return width;
}

Block labelBlock(Language language, const Rules& rules) {
  Cells cells;
  for (const Box box : rules.boxes()) {
    (isUpper(box) ? cells.upper : cells.lower)
        .push_back(clipped(labelOf(language, rules, box), kWidestLabel));
  }
  cells.subtotal = "  " + text::kSubtotal(language);
  cells.bonus = "  " + text::kBonus(language);
  cells.spread = "  " + text::kSpread(language);
  cells.extra = "  " + text::kExtra(language);
  cells.times = "  " + kMultiplierLine(language);
  cells.total = kColumnTotalLine(language);
  Block block = stacked(rules, cells);
  block.emplace(block.begin());
  block.push_back(text::kTotal(language));
  const int width = widest(block);
  for (std::string& label : block) label = padRight(label, width);
  return block;
}

std::string cellText(const ScoreCard& card, Cell cell) {
  const auto score = card.scoreIn(cell);
  if (!score) return "-";
  if (!card.isStruck(cell)) return std::to_string(*score);
  return *score == 0 ? "x" : "x " + std::to_string(*score);
}

Block columnBlock(const ScoreCard& card, int column, const std::string& heading) {
  const Rules& rules = card.rules();
  const ColumnSums sums = card.sums(column);
  Cells cells;
  cells.heading = heading;
  for (const Box box : rules.boxes()) {
    (isUpper(box) ? cells.upper : cells.lower).push_back(cellText(card, {box, column}));
  }
  cells.subtotal = std::to_string(sums.upper);
  if (rules.bonus()) cells.subtotal += '/' + std::to_string(rules.bonusAt());
  cells.bonus = std::to_string(sums.bonus);
  cells.spread = sums.spread ? std::to_string(*sums.spread) : "-";
  cells.extra = std::to_string(sums.extra);
  cells.times = "×" + std::to_string(rules.columns()[column].times);
  cells.total = std::to_string(sums.total);
  return stacked(rules, cells);
}

// "2 Down". The longest are cut until a card fits in `room`.
Block columnHeadings(Language language, const Rules& rules, int room) {
  Block headings;
  for (const ColumnDefinition& column : rules.columns()) {
    const std::string number =
        rules.columnCount() > 1 ? std::to_string(headings.size() + 1) + ' ' : "";
    headings.push_back(number + std::string(labelOf(language, column.kind)));
  }
  const auto needed = [&](int limit) {
    int sum = 0;
    for (const std::string& heading : headings)
      sum += kGap + std::clamp(widthOf(heading), kNarrowestCell, limit);
    return sum;
  };
  int limit = widest(headings);
  while (limit > kNarrowestCell && needed(limit) > room) --limit;
  for (std::string& heading : headings) heading = clipped(heading, limit);
  return headings;
}

Block cardBlock(const std::string& name, const ScoreCard& card, const Block& headings) {
  Block block;
  for (int column = 0; column < card.rules().columnCount(); ++column) {
    const Block cells = columnBlock(card, column, headings[column]);
    const int width = (column == 0 ? 0 : kGap) + widest(cells);
    block.resize(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) block[i] += padLeft(cells[i], width);
  }
  block.insert(block.begin(), name);
  block.push_back(std::to_string(card.total()));
  return block;
}

bool hasStruckBox(const ScoreCard& card) {
  const std::vector<Cell> cells = card.rules().cells();
  return std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return card.isStruck(cell); });
}

}  // namespace

std::string cardsTable(Language language, std::span<const Player> players,
                       std::span<const ScoreCard> cards, int width) {
  const Rules& rules = cards.front().rules();
  const std::vector<std::string> names =
      namesWithin(text::displayNames(language, players), kWidestName);
  const Block labels = labelBlock(language, rules);
  const Block headings = columnHeadings(language, rules, width - widest(labels));
  std::vector<Block> tables;
  for (std::size_t seat = 0; seat < cards.size(); ++seat) {
    const Block card =
        cardBlock(withStatus(language, names[seat], cards[seat]), cards[seat], headings);
    const int cardWidth = kGap + widest(card);
    if (tables.empty() || widthOf(tables.back().front()) + cardWidth > width)
      tables.push_back(labels);
    for (std::size_t i = 0; i < card.size(); ++i) tables.back()[i] += padLeft(card[i], cardWidth);
  }

  std::string text;
  for (const Block& lines : tables) {
    if (!text.empty()) text += '\n';
    for (const std::string& line : lines) text += line + '\n';
  }
  if (std::any_of(cards.begin(), cards.end(), hasStruckBox)) text += kStruckLegend(language) + '\n';
  return text;
}

}  // namespace yams::cli
