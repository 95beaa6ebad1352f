#include "core/solver/sheet.hpp"

#include "core/rules/spread.hpp"

namespace yams::solver {
namespace {

bool isInSpread(const Rules& rules, Box box) {
  return box == rules.plusBox() || box == rules.moinsBox() ||
         (box == upperBox(1) && rules.spread() == Spread::TimesAces);
}

// Writes a score in a box of the spread, and gives what that adds to the column's total.
int writeInSpread(const Rules& rules, Box box, int score, ColumnState& column) {
  const Spread spread = rules.spread();
  const bool isPlus = box == rules.plusBox();
  (isUpper(box) ? column.aces : isPlus ? column.plus : column.moins) = score;

  const BoxSet open = column.card.open;
  const int gain = isUpper(box) || !subtractsMoins(spread) ? score : 0;
  if (open.contains(rules.plusBox()) || open.contains(rules.moinsBox()) ||
      (spread == Spread::TimesAces && open.contains(upperBox(1)))) {
    return gain;
  }
  const int settled = spreadPoints(spread, column.plus, column.moins, column.aces);
  column = {column.card};
  return gain + (subtractsMoins(spread) ? settled : 0);
}

Points asWritten(const Rules& rules, const Sheet& sheet, Cell cell, Points points) {
  if (isInSpread(rules, cell.box) && rules.spread() == Spread::Ordered) {
    const ColumnState& column = sheet.columns[cell.column];
    const bool inPlus = cell.box == rules.plusBox();
    if (!column.card.open.contains(inPlus ? rules.moinsBox() : rules.plusBox())) {
      points.score = orderedScore(inPlus, points.score, inPlus ? column.moins : column.plus);
    }
  }
  return points;
}

Ending writing(const Rules& rules, const Sheet& sheet, Cell cell, Points points, Mark mark) {
  const ColumnState& before = sheet.columns[cell.column];
  Ending ending{cell, mark, points.extra, before, points.score};
  ending.column.card = rules.after(before.card, cell.box, points.score);
  ending.gain += rules.bonusFor(ending.column.card.upper) - rules.bonusFor(before.card.upper);
  ending.gain += isInSpread(rules, cell.box)
                     ? writeInSpread(rules, cell.box, points.score, ending.column)
                     : points.score;
  ending.gain *= rules.columns()[cell.column].times;
  return ending;
}

}  // namespace

int Sheet::openCount() const {
  int count = 0;
  for (const ColumnState& column : columns) count += column.card.open.size();
  return count;
}

Sheet emptySheet(const Rules& rules) {
  Sheet sheet;
  for (int column = 0; column < rules.columnCount(); ++column) {
    sheet.card(column) = rules.emptyCard();
  }
  return sheet;
}

Sheet sheetOf(const ScoreCard& card) {
  const Rules& rules = card.rules();
  Sheet sheet;
  for (int column = 0; column < rules.columnCount(); ++column) {
    sheet.card(column) = card.state(column);
    if (rules.spread() == Spread::None) continue;
    for (const Box box : {upperBox(1), rules.plusBox(), rules.moinsBox()}) {
      const auto score = card.scoreIn({box, column});
      if (score && isInSpread(rules, box)) writeInSpread(rules, box, *score, sheet.columns[column]);
    }
  }
  return sheet;
}

bool isBonusAtStake(const Rules& rules, const CardState& card) {
  int most = card.upper;
  for (const Box box : card.open.upper()) most += kDiceCount * faceOf(box);
  return rules.bonus() && card.upper < rules.bonusAt() && most >= rules.bonusAt();
}

Points pointsIn(const Rules& rules, const Sheet& sheet, Cell cell, const Dice& dice) {
  return asWritten(rules, sheet, cell, rules.worth(sheet.card(cell.column), dice, cell.box));
}

Ending scoring(const Rules& rules, const Sheet& sheet, Cell cell, Points points) {
  return writing(rules, sheet, cell, asWritten(rules, sheet, cell, points), Mark::Scored);
}

Ending scoring(const Rules& rules, const Sheet& sheet, Cell cell, const Dice& dice) {
  return scoring(rules, sheet, cell, rules.worth(sheet.card(cell.column), dice, cell.box));
}

Ending striking(const Rules& rules, const Sheet& sheet, Cell cell) {
  const int score = cell.box == rules.moinsBox() ? struckMoins(rules.spread()) : 0;
  return writing(rules, sheet, cell, {.score = score}, Mark::Struck);
}

}  // namespace yams::solver
