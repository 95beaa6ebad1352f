#include "core/solver/endings.hpp"

#include <cassert>

#include "core/game/cell_rules.hpp"

namespace yams::solver {
namespace {

// What a point in the box adds to the column's final total, where it has no other effect; else 0.
int signOfPoints(const Rules& rules, Box box) {
  if (isUpper(box) || (box == rules.yamsBox() && rules.joker())) return 0;
  if (box != rules.plusBox() && box != rules.moinsBox()) return 1;
  if (rules.spread() != Spread::Difference) return 0;
  return box == rules.plusBox() ? 1 : -1;
}

}  // namespace

Endings::Endings(const BoxScores& boxScores, const Sheet& sheet, Grain grain)
    : boxScores_(&boxScores), sheet_(sheet), grain_(grain) {
  const Rules& rules = boxScores.rules();
  const int openCount = sheet.openCount();
  assert(openCount > 0);
  offers_.reserve(openCount);
  all_.reserve(static_cast<std::size_t>(openCount) * (grain == Grain::Futures ? 6 : 16));

  for (int column = 0; column < rules.columnCount(); ++column) {
    if (!sheet.card(column).open.empty()) kinds_ |= bitOf(rules.diceTakenIn(column));
  }
  for (int column = 0; column < rules.columnCount(); ++column) {
    const BoxSet open = sheet.card(column).open;
    if (const auto next = nextInOrder(rules, column, open)) {
      addOffer({*next, column});
    } else {
      for (const Box box : open) addOffer({box, column});
    }
  }
  if (rules.joker()) addJokers();
}

void Endings::addOffer(Cell cell) {
  const Rules& rules = boxScores_->rules();
  const ColumnDefinition& column = rules.columns()[cell.column];
  int strike = kNone;
  if (mayStrike(diceTakenBy(column.kind), Throw::Part)) {
    strike = size();
    all_.push_back(striking(rules, sheet_, cell));
  }
  const int slope = grain_ == Grain::Futures ? signOfPoints(rules, cell.box) * column.times : 0;
  offers_.push_back({cell, diceTakenBy(column.kind), size(), slope, strike});
  if (slope != 0) return all_.push_back(scoring(rules, sheet_, cell, Points{}));
  for (const int score : boxScores_->of(cell.box).scores) {
    all_.push_back(scoring(rules, sheet_, cell, Points{.score = score}));
  }
}

// Rules with a joker have one free column.
void Endings::addJokers() {
  const Rules& rules = boxScores_->rules();
  for (Face face = 1; face <= kFaceCount; ++face) {
    const Dice dice{face, face, face, face, face};
    if (!rules.isJoker(sheet_.card(), dice)) return;
    const int begin = size();
    for (const Box box : rules.allowedBoxes(sheet_.card(), dice)) {
      all_.push_back(scoring(rules, sheet_, box, dice));
    }
    jokers_.push_back({nodeOf(dice), begin, size()});
  }
}

}  // namespace yams::solver
