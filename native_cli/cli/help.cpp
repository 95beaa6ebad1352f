#include "native_cli/cli/help.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "native_cli/cli/options.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr int kWidth = 79;
constexpr int kTermWidth = 24;

constexpr Phrase kUsage = tr("Usage: {0}\n");
constexpr Phrase kProgramUsage = tr("yams [command] [options]");
constexpr Phrase kCommands = tr("\nCommands:\n");
constexpr Phrase kOptions = tr("\nOptions:\n");
constexpr Phrase kExample = tr("\nExample:\n  {0}\n");
constexpr Phrase kMore =
    tr("\n`yams` alone starts a game. `yams COMMAND --help` tells more of a command.\n");

constexpr Phrase kPlaceholders[] = {
    tr("ADDRESS"), tr("BOARD"),    tr("BOTS"),    tr("BOXES"),   tr("DICE"),
    tr("FILE"),    tr("FILE|DIR"), tr("ID|FILE"), tr("SECONDS"), tr("TILE"),
};

// A term, with its explanation wrapped in a column beside it.
std::string entry(std::string_view term, std::string_view explanation) {
  std::string text;
  std::string left = fmt::format("  {}  ", term);
  if (widthOf(left) > kTermWidth) {
    text = fmt::format("  {}\n", term);
    left.clear();
  }
  for (const std::string& line : wrapped(explanation, kWidth - kTermWidth)) {
    text += padRight(std::exchange(left, ""), kTermWidth) + line + '\n';
  }
  return text;
}

std::string entries(Language language, std::span<const Option> options) {
  std::string text;
  for (const Option& option : options)
    text += entry(signatureOf(language, option), option.help.in(language));
  return text;
}

std::string commandList(Language language, Commands commands, std::string_view prefix) {
  std::string text;
  for (const Command* command : commands) {
    if (command->name.starts_with(prefix))
      text += entry(command->name, command->summary.in(language));
  }
  return text.empty() ? text : kCommands(language) + text;
}

}  // namespace

std::string_view spelt(Language language, std::string_view placeholder) {
  for (const Phrase& known : kPlaceholders) {
    if (known.in(Language::English) == placeholder) return known.in(language);
  }
  return placeholder;
}

std::string signatureOf(Language language, const Option& option) {
  if (option.isFlag()) return std::string(option.name);
  const std::string value =
      option.choices != nullptr && !option.orFile
          ? fmt::format("{}", fmt::join(option.choices(), "|"))
          : std::string(spelt(language, option.isOperand() ? option.name : option.value));
  if (option.isOperand()) return value + (option.repeats ? "..." : "");
  return fmt::format("{} {}", option.name, value);
}

std::string usageOf(Language language, const Command& command) {
  std::string usage = fmt::format("yams {}", command.name);
  for (const Option& option : command.options) {
    if (option.required) {
      usage += ' ' + signatureOf(language, option);
    } else if (option.isOperand()) {
      usage += fmt::format(" [{}]", signatureOf(language, option));
    }
  }
  return usage + " [options]";
}

std::string programHelp(Language language, Commands commands) {
  return kTagline(language) + ".\n\n" + kUsage(language, kProgramUsage.in(language)) +
         commandList(language, commands, "") + kOptions(language) +
         entries(language, kGlobalOptions) + kMore(language);
}

std::string commandHelp(Language language, Commands commands, const Command& command) {
  std::string text = fmt::format("{}.\n\n", command.summary.in(language));
  text += kUsage(language, usageOf(language, command));
  if (const std::string_view details = command.details.in(language); !details.empty()) {
    text += fmt::format("\n{}\n", fmt::join(wrapped(details, kWidth), "\n"));
  }
  text += commandList(language, commands, fmt::format("{} ", command.name));
  text +=
      kOptions(language) + entries(language, command.options) + entries(language, kGlobalOptions);
  return command.example.empty() ? text : text + kExample(language, command.example);
}

}  // namespace yams::cli
