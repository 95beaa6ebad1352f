// 2048 as JSON. A tile is the number written on it, and an empty cell is 0.
#pragma once

#include "core/base/json.hpp"
#include "core/g2048/board.hpp"

namespace yams::view {

// An array of rows, from the top.
Json boardView(const g2048::Board& board);

}  // namespace yams::view
