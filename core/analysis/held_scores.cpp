#include "core/analysis/held_scores.hpp"

#include <algorithm>
#include <cstdint>

namespace yams::solver {
namespace {

BoxSet boxesOfSpread(const Rules& rules) {
  if (rules.spread() == Spread::None) return {};
  const BoxSet both{rules.plusBox(), rules.moinsBox()};
  return rules.spread() == Spread::TimesAces ? both.with(upperBox(1)) : both;
}

std::uint8_t ColumnState::*placeOfHeld(const Rules& rules, Box box) {
  if (isUpper(box)) return &ColumnState::aces;
  return box == rules.plusBox() ? &ColumnState::plus : &ColumnState::moins;
}

}  // namespace

std::vector<Cell> heldCells(const Rules& rules, const Sheet& sheet) {
  const BoxSet boxes = boxesOfSpread(rules);
  std::vector<Cell> cells;
  for (int column = 0; column < rules.columnCount(); ++column) {
    const BoxSet filled = BoxSet::fromBits(boxes.bits() & ~sheet.card(column).open.bits());
    if (filled == boxes) continue;
    for (const Box box : filled) cells.emplace_back(box, column);
  }
  return cells;
}

int heldIn(const Rules& rules, const Sheet& sheet, Cell cell) {
  return sheet.columns[cell.column].*placeOfHeld(rules, cell.box);
}

bool hold(const Rules& rules, Sheet& sheet, Cell cell, int score) {
  const std::vector<Cell> held = heldCells(rules, sheet);
  if (std::find(held.begin(), held.end(), cell) == held.end()) return false;
  const int least = isUpper(cell.box) ? 1 : kDiceCount;
  const int most = isUpper(cell.box) ? kDiceCount : kDiceCount * kFaceCount;
  if (score != 0 && (score < least || score > most)) return false;
  sheet.columns[cell.column].*placeOfHeld(rules, cell.box) = static_cast<std::uint8_t>(score);
  return true;
}

}  // namespace yams::solver
