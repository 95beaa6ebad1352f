// The scores that a spread still waits on. Whoever describes a position without its game must give
// them, beside the open cells and the subtotals.
#pragma once

#include <vector>

#include "core/solver/sheet.hpp"

namespace yams::solver {

// The filled cells whose spread is not counted yet.
std::vector<Cell> heldCells(const Rules& rules, const Sheet& sheet);

// For one of those.
int heldIn(const Rules& rules, const Sheet& sheet, Cell cell);

// False, and the sheet stays as it was, unless the cell is one of those and can hold the score.
[[nodiscard]] bool hold(const Rules& rules, Sheet& sheet, Cell cell, int score);

}  // namespace yams::solver
