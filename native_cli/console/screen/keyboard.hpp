// From the codes of ncurses to events.
#pragma once

#include <optional>

#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

// Asks ncurses for keys without waiting, and for clicks.
void listenToKeyboard();

// The first event that is already there, if any. Clicks are looked up in `shown`.
std::optional<Event> takeEvent(const Canvas& shown);

}  // namespace yams::cli
