// What `yams play` asks of a console, plain or full-screen.
#pragma once

#include <optional>
#include <string_view>

#include "native_cli/console/session.hpp"

namespace yams::cli {

// A question has no answer where the user leaves instead.
class Console {
 public:
  virtual ~Console() = default;

  // Whether to go on with the game that `found` describes.
  virtual std::optional<bool> askToResume(std::string_view found) = 0;

  // Completes a setup that has no players yet.
  virtual std::optional<Setup> askForPlayers(Setup setup) = 0;

  // Until the players leave, or ask for a rematch. A finished game can still be mended.
  virtual AfterGame play(Session& session) = 0;

  // Whether what it showed stays on the terminal.
  virtual bool leavesItsLines() const = 0;
};

}  // namespace yams::cli
