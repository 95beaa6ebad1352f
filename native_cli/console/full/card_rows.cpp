#include "native_cli/console/full/card_rows.hpp"

#include <algorithm>

namespace yams::cli {
namespace {

using Kind = CardRow::Kind;
using CardRows = std::vector<CardRow>;

CardRows headRows(const Rules& rules) {
  CardRows rows{{Kind::Names}};
  if (!rules.hasOneFreeColumn()) rows.push_back({Kind::Headings});
  return rows;
}

CardRows boxRows(const Rules& rules, bool divided) {
  CardRows rows;
  for (const Box box : rules.boxes()) {
    rows.push_back({Kind::Boxed, box});
    if (box == upperBox(kFaceCount)) {
      if (rules.bonus()) rows.insert(rows.end(), {{Kind::Subtotal}, {Kind::Bonus}});
      if (divided && box != rules.boxes().back()) rows.push_back({Kind::Divider});
    }
    if (hasSpreadRow(rules) && box == std::max(rules.plusBox(), rules.moinsBox())) {
      rows.push_back({Kind::Spread});
    }
  }
  if (rules.joker()) rows.push_back({Kind::Extra});
  return rows;
}

CardRows totalRows(const Rules& rules) {
  const bool multiplied =
      std::any_of(rules.columns().begin(), rules.columns().end(),
                  [](const ColumnDefinition& column) { return column.times != 1; });
  CardRows rows;
  if (multiplied || rules.columnCount() > 1) rows.push_back({Kind::ColumnTotal});
  if (multiplied) rows.push_back({Kind::Multiplier});
  rows.push_back({Kind::Total});
  return rows;
}

CardRows rowsAround(const CardRows& rows, int count, Box box) {
  const auto place = std::find(rows.begin(), rows.end(), CardRow{Kind::Boxed, box}) - rows.begin();
  const int last = static_cast<int>(rows.size()) - count;
  const int first = std::clamp(static_cast<int>(place) - count / 2, 0, last);
  CardRows shown(rows.begin() + first, rows.begin() + first + count);
  if (first > 0) shown.front() = {Kind::MoreAbove};
  if (first < last) shown.back() = {Kind::MoreBelow};
  return shown;
}

}  // namespace

bool hasSpreadRow(const Rules& rules) {
  return rules.spread() == Spread::Difference || rules.spread() == Spread::TimesAces;
}

int leastRowCount(const Rules& rules) {
  return static_cast<int>(headRows(rules).size() + boxRows(rules, false).size() +
                          totalRows(rules).size());
}

// With as many of its three dividers as there is room for, the most useful first.
std::vector<CardRow> cardRows(const Rules& rules, int room, Box inView) {
  const int spare = room - leastRowCount(rules);
  CardRows boxes = boxRows(rules, spare >= 1);
  if (spare < 0) boxes = rowsAround(boxes, static_cast<int>(boxes.size()) + spare, inView);

  CardRows rows = headRows(rules);
  if (spare >= 3) rows.push_back({Kind::Divider});
  rows.insert(rows.end(), boxes.begin(), boxes.end());
  if (spare >= 2) rows.push_back({Kind::Divider});
  for (const CardRow& row : totalRows(rules)) rows.push_back(row);
  return rows;
}

}  // namespace yams::cli
