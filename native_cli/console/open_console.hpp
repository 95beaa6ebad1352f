#pragma once

#include <memory>

#include "native_cli/console/full/full_console.hpp"
#include "native_cli/console/plain/plain_console.hpp"

namespace yams::cli {

// Full-screen, unless lines are asked for or the terminal can do no better.
inline std::unique_ptr<Console> openConsole(text::Language language, bool byLines,
                                            const Interrupts& interrupts,
                                            StandardDialogue& dialogue) {
  if (!byLines && Screen::isAvailable()) return std::make_unique<FullConsole>(language, interrupts);
  return std::make_unique<PlainConsole>(language, dialogue);
}

}  // namespace yams::cli
