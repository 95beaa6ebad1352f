// All that the rest of a player's game depends on, and how filling a cell changes it.
#pragma once

#include <array>
#include <cstdint>

#include "core/game/score_card.hpp"

namespace yams::solver {

struct ColumnState {
  CardState card;

  // What these boxes hold, while the spread waits for another. Otherwise 0.
  std::uint8_t plus = 0;
  std::uint8_t moins = 0;
  std::uint8_t aces = 0;

  bool operator==(const ColumnState&) const = default;
};

// One way in which a turn ends.
struct Ending {
  Cell cell;
  Mark mark;
  int gain;            // What it adds to the card's total, which may be negative.
  ColumnState column;  // The cell's column, after it.
  int score = 0;       // What the cell then holds.

  bool makesPoints() const { return mark == Mark::Scored && score > 0; }
};

// A column that the rules lack has no open box.
struct Sheet {
  Sheet() = default;
  Sheet(const CardState& onlyColumn) : columns{{{onlyColumn}}} {}

  const CardState& card(int column = 0) const { return columns[column].card; }
  CardState& card(int column = 0) { return columns[column].card; }

  int openCount() const;
  bool isFull() const { return openCount() == 0; }

  Sheet after(const Ending& ending) const {
    Sheet next = *this;
    next.columns[ending.cell.column] = ending.column;
    return next;
  }

  bool operator==(const Sheet&) const = default;

  std::array<ColumnState, kMaxColumns> columns;
};

Sheet emptySheet(const Rules& rules);
Sheet sheetOf(const ScoreCard& card);

// Whether the column's bonus is neither earned nor out of reach.
bool isBonusAtStake(const Rules& rules, const CardState& card);

// Under Spread::Difference, the lone `plus` or `moins` that the total leaves out for now.
inline int pendingOf(const Rules& rules, const ColumnState& column) {
  return rules.spread() == Spread::Difference ? column.plus - column.moins : 0;
}

// What the dice would write in an open cell.
Points pointsIn(const Rules& rules, const Sheet& sheet, Cell cell, const Dice& dice);

// These fill an open cell, whether or not its column admits the dice. `points` are as Rules::worth
// gives them.
Ending scoring(const Rules& rules, const Sheet& sheet, Cell cell, Points points);
Ending scoring(const Rules& rules, const Sheet& sheet, Cell cell, const Dice& dice);
Ending striking(const Rules& rules, const Sheet& sheet, Cell cell);

}  // namespace yams::solver
