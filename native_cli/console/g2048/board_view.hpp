// The grid of coloured tiles, as large as the terminal allows.
#pragma once

#include <optional>

#include "core/g2048/board.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli::g2048_console {

// How large tiles are drawn, in characters.
struct Scale {
  int tileWidth;
  int tileHeight;
  int columnGap;
  int rowGap;
  // A tile's first and last lines are half blocks, which leaves a gap that takes no line.
  bool halfEdges = false;

  // With half edges, the grid's border is half a gap too.
  constexpr int borderWidth() const { return halfEdges ? columnGap / 2 : rowGap * columnGap; }

  constexpr int widthOf(g2048::Size size) const {
    return size.side() * (tileWidth + columnGap) - columnGap + 2 * borderWidth();
  }
  constexpr int heightOf(g2048::Size size) const {
    return size.side() * (tileHeight + rowGap) + rowGap;
  }
};

inline constexpr Scale kSmallestScale{4, 1, 1, 0};

// The largest that fits in `room`, if any does.
std::optional<Scale> scaleFor(g2048::Size size, const Rect& room, const Display& display);

// (x, y) is the top left corner.
void drawBoard(Canvas& canvas, int x, int y, const g2048::Board& board, const Scale& scale);

}  // namespace yams::cli::g2048_console
