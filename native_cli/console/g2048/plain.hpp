// 2048 by lines, for pipes and screen readers.
#pragma once

#include "native_cli/console/g2048/controller.hpp"
#include "native_cli/console/interrupts.hpp"

namespace yams::cli::g2048_console {

// Until `quit` or the end of input.
void playPlain(Controller& controller, const Interrupts& interrupts);

}  // namespace yams::cli::g2048_console
