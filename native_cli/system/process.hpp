// Starting other programs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace yams::cli {

enum class Spawn {
  Attended,  // It writes to our standard error, and Ctrl-C stops it with us.
  Detached,  // It has no terminal and a session of its own, so that it outlives us quietly.
};

// The first word is the program, looked for in $PATH. It reads none of our input. Empty where it
// cannot be started.
std::optional<pid_t> spawn(std::vector<std::string> words, Spawn how);

}  // namespace yams::cli
