// One POSIX function knows what may come next, and each shell has a few lines that ask it.
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "native_cli/cli/options.hpp"
#include "native_cli/manual/manual.hpp"

namespace yams::cli {
namespace {

// The next word of each command whose name is `prefix` and one word more.
Choices commandsAfter(Commands commands, const std::string& prefix) {
  Choices words;
  for (const Command* command : commands) {
    if (!command->name.starts_with(prefix)) continue;
    const std::string_view rest = command->name.substr(prefix.size());
    if (rest.find(' ') == std::string_view::npos) words.push_back(rest);
  }
  return words;
}

// The cases for one command. `prefix` is its name and a space, or nothing for the default one.
std::string casesOf(Commands commands, const Command& command, const std::string& prefix) {
  std::string cases;
  Choices flags;
  for (const Option& option : optionsOf(command)) {
    if (option.isOperand()) continue;
    flags.push_back(option.name);
    if (option.choices == nullptr) continue;
    cases += fmt::format("    \"{}\"*\"{} |\"*) echo {} ;;\n", prefix, option.name,
                         fmt::join(option.choices(), " "));
  }
  cases += fmt::format("    \"{}\"*\"|-\"*) echo {} ;;\n", prefix, fmt::join(flags, " "));
  if (const Choices words = commandsAfter(commands, prefix); !words.empty()) {
    cases += fmt::format("    \"{}|\"*) echo {} ;;\n", prefix, fmt::join(words, " "));
  }
  return cases;
}

// Its argument is "WORDS BEFORE |CURRENT". It prints nothing where a file comes next.
std::string wordsFunction(Commands commands) {
  std::string cases;
  // Backwards, so that "2048 slide" is tried before "2048".
  for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
    cases += casesOf(commands, **command, fmt::format("{} ", (*command)->name));
  }
  cases += casesOf(commands, *commands.front(), "");
  return fmt::format("_yams_words() {{\n  case $1 in\n{}  esac\n}}\n", cases);
}

}  // namespace

std::string bashCompletion(Commands commands) {
  return wordsFunction(commands) + R"sh(
_yams() {
  local before=${COMP_WORDS[*]:1:COMP_CWORD-1} current=${COMP_WORDS[COMP_CWORD]}
  mapfile -t COMPREPLY < <(compgen -W "$(_yams_words "${before:+$before }|$current")" -- "$current")
}
complete -o default -F _yams yams
)sh";
}

std::string zshCompletion(Commands commands) {
  return "#compdef yams\n" + wordsFunction(commands) + R"sh(
local before=${(j: :)words[2,CURRENT-1]}
compadd -- $(_yams_words "${before:+$before }|$PREFIX") || _files
)sh";
}

std::string fishCompletion(Commands commands) {
  return fmt::format(R"sh(function __yams_words
  set -l before (commandline -opc)[2..]
  sh -c '{}_yams_words "$1"' sh (string join " " -- $before "|"(commandline -ct)) | string split " "
end
complete -c yams -a '(__yams_words)'
)sh",
                     wordsFunction(commands));
}

}  // namespace yams::cli
