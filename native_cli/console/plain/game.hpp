// The game by lines, for pipes and screen readers.
#pragma once

#include "native_cli/console/dialogue.hpp"
#include "native_cli/console/session.hpp"

namespace yams::cli {

// Until a player quits or asks for a rematch, or input ends. A command that is refused gets a
// one-line reason and changes nothing.
AfterGame playByLines(Session& session, Dialogue& dialogue);

}  // namespace yams::cli
