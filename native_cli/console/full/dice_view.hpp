// Drawn dice, on a tray of green felt.
#pragma once

#include <span>
#include <string>

#include "core/yams/dice.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

inline constexpr int kDieWidth = 7;

constexpr int trayWidth(int dicePerRow) { return dicePerRow * (kDieWidth + 1) + 1; }
int trayHeight(int dicePerRow);

struct DrawnDie {
  Face face = 0;  // 0 is a die that is not known yet.
  bool kept = false;
  std::string caption = {};
  Event click = {Key::Click};
};

// Returns the line under the tray.
int drawTray(Canvas& canvas, int x, int y, int dicePerRow, std::span<const DrawnDie> dice);

}  // namespace yams::cli
