#pragma once

#include <cerrno>
#include <string>

#include "native_cli/system/files.hpp"

namespace yams::cli {

// How to call this program in a command for the user to copy: "yams", or "build/yams" where that is
// what started it, as `make play` does.
inline std::string programName() {
  const Path started = program_invocation_name;
  return started.is_relative() && started.has_parent_path() ? shellWord(started) : "yams";
}

}  // namespace yams::cli
