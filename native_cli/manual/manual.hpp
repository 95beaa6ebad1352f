// The manual page and the shells' completions, written at build time from the commands' own data.
#pragma once

#include <string>

#include "native_cli/cli/command.hpp"

namespace yams::cli {

std::string manualPage(text::Language language, Commands commands);

std::string bashCompletion(Commands commands);
std::string zshCompletion(Commands commands);
std::string fishCompletion(Commands commands);

}  // namespace yams::cli
