// A command is data. The parser, the help, the manual page and the completions all come from it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"
#include "native_cli/cli/failure.hpp"

namespace yams::cli {

class Call;

using Choices = std::vector<std::string_view>;

struct Option {
  std::string_view name;        // "--seed", or "FILE" for an operand.
  std::string_view value = {};  // "N". A flag and an operand have none.
  text::Phrase help;
  Choices (*choices)() = nullptr;  // Any other value is refused.
  bool orFile = false;             // Unless it may be a file, which the command then opens.
  bool required = false;
  bool repeats = false;

  constexpr bool isOperand() const { return !name.starts_with("--"); }
  constexpr bool isFlag() const { return !isOperand() && value.empty(); }
};

struct Command {
  std::string_view name;  // "verify", or "2048 slide" for a command under another.
  text::Phrase summary;   // One short line, with no full stop.
  text::Phrase details{};
  std::span<const Option> options = {};
  std::string_view example = {};  // A whole command line.
  Exit (*run)(const Call&);
};

// The first one runs when none is named.
using Commands = std::span<const Command* const>;

}  // namespace yams::cli
