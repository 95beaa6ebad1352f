// The whole screen of a game of 2048.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "native_cli/console/g2048/controller.hpp"
#include "native_cli/console/screen/widgets.hpp"

namespace yams::cli::g2048_console {

// What the screen remembers, apart from the game.
struct ScreenState {
  std::string note;          // Until the next key.
  g2048::Points gained = 0;  // By the last move.
  bool justWon = false;      // Likewise.
  bool autoplaying = false;
  std::optional<Dialog> dialog;
  std::optional<std::size_t> selectedGame;  // While the history is shown.
};

bool fits(g2048::Size size, const Display& display);

void drawScreen(Canvas& canvas, const Controller& controller, const ScreenState& state);

}  // namespace yams::cli::g2048_console
