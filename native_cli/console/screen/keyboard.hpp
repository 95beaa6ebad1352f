// From the codes of ncurses to events.
#pragma once

#include <deque>
#include <optional>

#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

class Keyboard {
 public:
  // Asks ncurses for keys without waiting, and for clicks.
  static void listen();

  // The first event that is already there, if any. Clicks are looked up in `shown`.
  std::optional<Event> take(const Canvas& shown);

 private:
  void takeMouseEvents(const Canvas& shown);

  std::deque<Event> waiting_;
};

}  // namespace yams::cli
