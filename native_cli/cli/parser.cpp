#include "native_cli/cli/parser.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <getopt.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/help.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/system/environment.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;
using Words = std::vector<std::string>;

constexpr Phrase kUnknownCommand = tr("There is no command \"{0}\".");
constexpr Phrase kUnknownOption = tr("There is no option \"{0}\" here.");
constexpr Phrase kUnexpected = tr("\"{0}\" is one argument too many.");
constexpr Phrase kNeedsValue = tr("{0} needs a value.");
constexpr Phrase kTakesNoValue = tr("{0} takes no value.");
constexpr Phrase kCommandFirst = tr("The command \"{0}\" must come before its options.");
constexpr Phrase kMissing = tr("{0} is missing.");
constexpr Phrase kNotAChoice = tr("{0}: \"{1}\" is not one of {2}.");
constexpr Phrase kSeeHelp = tr("{0} See `yams {1}--help`.");

// The reason for a wrong call. parse() adds where to find help.
struct WrongCall {
  std::string reason;
};

// "--out" in "--out=game.json".
std::string_view nameIn(std::string_view word) { return word.substr(0, word.find('=')); }

const Command* commandNamed(Commands commands, std::string_view name) {
  const auto found = std::find_if(commands.begin(), commands.end(),
                                  [&](const Command* command) { return command->name == name; });
  return found == commands.end() ? nullptr : *found;
}

// The index of the first word that is not a global option or its value.
std::size_t firstOwnWord(const Words& words) {
  std::size_t i = 0;
  while (i < words.size()) {
    const std::string_view name = nameIn(words[i]);
    const auto* global = std::find_if(kGlobalOptions.begin(), kGlobalOptions.end(),
                                      [&](const Option& option) { return option.name == name; });
    if (global == kGlobalOptions.end()) break;
    i += global->isFlag() || name != words[i] ? 1 : 2;
  }
  return std::min(i, words.size());
}

// Removes the command's name from the words, and returns it.
const Command* takeCommand(Commands commands, Words& words) {
  const Command* taken = nullptr;
  for (std::size_t i = firstOwnWord(words); i < words.size(); i = firstOwnWord(words)) {
    const std::string name = taken ? fmt::format("{} {}", taken->name, words[i]) : words[i];
    const Command* found = commandNamed(commands, name);
    if (found == nullptr) break;
    taken = found;
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return taken;
}

const Option* optionNamed(std::span<const Option> options, std::string_view name) {
  const auto found = std::find_if(options.begin(), options.end(), [&](const Option& option) {
    return !option.isOperand() && option.name == name;
  });
  return found == options.end() ? nullptr : &*found;
}

// getopt_long's table, which points into `names`.
std::vector<::option> longOptions(std::span<const Option> options, Words& names) {
  std::vector<::option> table;
  names.reserve(options.size());
  for (const Option& option : options) {
    if (option.isOperand()) continue;
    table.push_back({names.emplace_back(option.name.substr(2)).c_str(),
                     option.isFlag() ? no_argument : required_argument, nullptr, 0});
  }
  table.emplace_back();
  return table;
}

// Adds the option that `word` names to `values`. `value` is what getopt_long found for it, or null.
void takeOption(Language language, std::span<const Option> options, std::string_view word,
                const char* value, Call::Values& values) {
  // By its whole name, since a new option could break a script that uses an abbreviation.
  const Option* option = optionNamed(options, word == "-h" ? kHelp.name : nameIn(word));
  if (option == nullptr) throw WrongCall{kUnknownOption(language, printable(word))};

  const bool joined = nameIn(word) != word;
  if (option->isFlag()) {
    if (joined) throw WrongCall{kTakesNoValue(language, option->name)};
    value = "";
  } else if (value == nullptr ||
             (joined ? *value == '\0' : optionNamed(options, nameIn(value)) != nullptr)) {
    throw WrongCall{kNeedsValue(language, option->name)};  // As in "--out=" and "--out --to".
  }
  values[option->name].emplace_back(value);
}

// Adds the options to `values`, and returns the other words.
Words takeOptions(Language language, std::span<const Option> options, Words words,
                  Call::Values& values) {
  // "-" keeps the words in order and marks the operands; ":" leaves the messages to us.
  constexpr const char* kShortOptions = "-:h";
  constexpr int kOperand = 1;

  Words names;
  const std::vector<::option> table = longOptions(options, names);
  words.insert(words.begin(), "yams");
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  Words operands;
  optind = 0;  // Starts anew.
  for (int at = 1;; at = optind) {
    const int found = getopt_long(static_cast<int>(words.size()), arguments.data(), kShortOptions,
                                  table.data(), nullptr);
    if (found == -1) break;
    if (found == kOperand) {
      operands.push_back(words[at]);
    } else {
      takeOption(language, options, words[at], optarg, values);
    }
  }
  operands.insert(operands.end(), words.begin() + optind, words.end());  // Those after "--".
  return operands;
}

// Leaves in `words` those that no option or operand takes.
Call::Values takeValues(Language language, std::span<const Option> options, Words& words) {
  Call::Values values;
  words = takeOptions(language, options, std::move(words), values);
  for (const Option& option : options) {
    if (!option.isOperand() || words.empty()) continue;
    const auto end = option.repeats ? words.end() : words.begin() + 1;
    values[option.name].assign(words.begin(), end);
    words.erase(words.begin(), end);
  }
  return values;
}

void validate(const Call& call, const Option& option) {
  if (option.required && !call.has(option))
    throw WrongCall{kMissing(call.language(), spelt(call.language(), option.name))};
  const auto value = call.text(option);
  if (!value || option.choices == nullptr || option.orFile) return;
  const Choices choices = option.choices();
  if (std::find(choices.begin(), choices.end(), *value) != choices.end()) return;
  throw WrongCall{kNotAChoice(call.language(), option.name, printable(*value),
                              fmt::format("{}", fmt::join(choices, ", ")))};
}

}  // namespace

Language languageOf(const Words& words) {
  const std::string joined = fmt::format("{}=", kLang.name);
  for (std::size_t i = words.size(); i-- > 0;) {
    if (words[i].starts_with(joined)) return text::languageOf(words[i].substr(joined.size()));
    if (i > 0 && words[i - 1] == kLang.name) return text::languageOf(words[i]);
  }
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view locale = environment(variable); !locale.empty()) {
      return text::languageOf(locale);
    }
  }
  return Language::English;
}

Invocation parse(Commands commands, Words words) {
  const Language language = languageOf(words);
  if (!words.empty() && words.front() == "help") words.front() = kHelp.name;
  const Command* named = takeCommand(commands, words);
  const Command* command = named != nullptr ? named : commands.front();

  const std::vector<Option> options = optionsOf(*command);
  try {
    Call call(language, takeValues(language, options, words));
    if (!words.empty()) {
      const Phrase& phrase = named != nullptr                        ? kUnexpected
                             : commandNamed(commands, words.front()) ? kCommandFirst
                                                                     : kUnknownCommand;
      throw WrongCall{phrase(language, printable(words.front()))};
    }
    if (!call.has(kHelp) && !call.has(kVersion)) {
      for (const Option& option : options) validate(call, option);
    }
    return {command, named != nullptr, std::move(call)};
  } catch (const WrongCall& wrong) {
    const std::string name = named != nullptr ? fmt::format("{} ", named->name) : "";
    throw Failure(Exit::BadInput, kSeeHelp(language, wrong.reason, name));
  }
}

}  // namespace yams::cli
