// 2048 on the whole terminal.
#pragma once

#include "native_cli/console/g2048/controller.hpp"
#include "native_cli/console/interrupts.hpp"

namespace yams::cli::g2048_console {

// Until the player quits. Only where Screen::isAvailable().
void playFullScreen(Controller& controller, const Interrupts& interrupts);

}  // namespace yams::cli::g2048_console
