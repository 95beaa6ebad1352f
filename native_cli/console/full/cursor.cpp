#include "native_cli/console/full/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>
#include <vector>

#include "native_cli/console/full/card_rows.hpp"

namespace yams::cli {
namespace {

bool isOpenChoice(const play::BoxChoice& choice) {
  return choice.points || play::needsExplaining(choice);
}

int appealOf(const Rules& rules, const play::BoxChoice& choice) {
  if (!choice.points) return choice.struck ? -1 : -2;
  const bool subtracted = hasSpreadRow(rules) && choice.cell.box == rules.moinsBox();
  return subtracted ? 0 : choice.points->score;
}

}  // namespace

std::optional<Cell> firstCursor(const Rules& rules, const PlayState& state) {
  if (state.choices.empty()) return std::nullopt;
  const auto paysLess = [&](const play::BoxChoice& a, const play::BoxChoice& b) {
    return appealOf(rules, a) < appealOf(rules, b);
  };
  return std::max_element(state.choices.begin(), state.choices.end(), paysLess)->cell;
}

Cell cursorDown(const PlayState& state, int step) {
  std::vector<Cell> cells;
  for (const play::BoxChoice& choice : state.choices) {
    if (choice.cell.column != state.cursor->column) continue;
    if (isOpenChoice(choice) || choice.cell == state.cursor) cells.push_back(choice.cell);
  }
  const auto place = std::find(cells.begin(), cells.end(), *state.cursor) - cells.begin();
  return cells[(place + std::ssize(cells) + step) % std::ssize(cells)];
}

Cell cursorAcross(const Rules& rules, const PlayState& state, int step) {
  const auto distanceTo = [&](Cell cell) {
    const play::BoxChoice& choice = *state.choiceAt(cell);
    return std::pair(!choice.points && !choice.struck,
                     std::abs(indexOf(cell.box) - indexOf(state.row)));
  };
  const int count = rules.columnCount();
  for (int steps = 1; steps < count; ++steps) {
    const int column = (state.cursor->column + count + steps * step) % count;
    std::optional<Cell> nearest;
    for (const play::BoxChoice& choice : state.choices) {
      if (choice.cell.column != column || !isOpenChoice(choice)) continue;
      if (!nearest || distanceTo(choice.cell) < distanceTo(*nearest)) nearest = choice.cell;
    }
    if (nearest) return *nearest;
  }
  return *state.cursor;
}

}  // namespace yams::cli
