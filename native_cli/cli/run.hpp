#pragma once

#include <string>
#include <vector>

#include "native_cli/cli/command.hpp"

namespace yams::cli {

// Runs the command that the words call, and turns any failure into a message and an exit status.
Exit run(Commands commands, const std::vector<std::string>& words);

}  // namespace yams::cli
