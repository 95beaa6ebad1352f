// From the words of a command line to a command and its arguments.
#pragma once

#include <string>
#include <vector>

#include "native_cli/cli/call.hpp"

namespace yams::cli {

struct Invocation {
  const Command* command;
  bool named;  // False where the line names no command, and the first one was taken.
  Call call;
};

// From --lang, else from the locale. It is known before parsing, so that errors speak it too.
text::Language languageOf(const std::vector<std::string>& words);

// Throws a Failure for a wrong call.
Invocation parse(Commands commands, std::vector<std::string> words);

}  // namespace yams::cli
