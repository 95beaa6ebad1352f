// The program's commands. Each is defined in the file of its name.
#pragma once

#include "native_cli/cli/command.hpp"

namespace yams::cli {

extern const Command kPlayCommand;
extern const Command kHostCommand;
extern const Command kJoinCommand;
extern const Command kRulesCommand;
extern const Command kVerifyCommand;
extern const Command kShowCommand;
extern const Command kOpenCommand;
extern const Command kExportCommand;
extern const Command kServeCommand;
extern const Command kServeRemoveCommand;
extern const Command kUploadCommand;
extern const Command kSolveCommand;
extern const Command kAdviseCommand;
extern const Command kReviewCommand;
extern const Command kTrainCommand;
extern const Command kDailyCommand;
extern const Command kProgressCommand;
extern const Command kStatsCommand;
extern const Command kSimulateCommand;
extern const Command k2048Command;
extern const Command k2048SlideCommand;
extern const Command k2048HintCommand;
extern const Command k2048AutoplayCommand;

// In the order of the help.
inline Commands commands() {
  // clang-format off
  static constexpr const Command* kAll[] = {
      &kPlayCommand,
      &kHostCommand,
      &kJoinCommand,
      &kRulesCommand,
      &kVerifyCommand,
      &kShowCommand,
      &kOpenCommand,
      &kExportCommand,
      &kServeCommand,
      &kServeRemoveCommand,
      &kUploadCommand,
      &kSolveCommand,
      &kAdviseCommand,
      &kReviewCommand,
      &kTrainCommand,
      &kDailyCommand,
      &kProgressCommand,
      &kStatsCommand,
      &kSimulateCommand,
      &k2048Command,
      &k2048SlideCommand,
      &k2048HintCommand,
      &k2048AutoplayCommand,
  };
  // clang-format on
  return kAll;
}

}  // namespace yams::cli
