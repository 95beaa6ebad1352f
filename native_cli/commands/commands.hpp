// The program's commands. Each is defined in the file of its name.
#pragma once

#include "native_cli/cli/command.hpp"

namespace yams::cli {

extern const Command kVerifyCommand;
extern const Command kSolveCommand;
extern const Command kAdviseCommand;

// In the order of the help.
inline Commands commands() {
  static constexpr const Command* kAll[] = {
      &kVerifyCommand,
      &kSolveCommand,
      &kAdviseCommand,
  };
  return kAll;
}

}  // namespace yams::cli
