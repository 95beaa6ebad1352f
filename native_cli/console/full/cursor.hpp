// Where the cursor goes on a card. It also stops on the cells that are forbidden, to say why.
#pragma once

#include <optional>

#include "native_cli/console/full/play_state.hpp"

namespace yams::cli {

// The cell that pays most; or else one that can be struck.
std::optional<Cell> firstCursor(const Rules& rules, const PlayState& state);

// The next open cell of the cursor's column, down for 1 and up for -1.
Cell cursorDown(const PlayState& state, int step);

// In the next column that has an open cell, the nearest to `state.row` that can be taken.
Cell cursorAcross(const Rules& rules, const PlayState& state, int step);

}  // namespace yams::cli
