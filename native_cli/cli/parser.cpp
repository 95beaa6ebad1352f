#include "native_cli/cli/parser.hpp"

#include <algorithm>
#include <cstdlib>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/options.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using Words = std::vector<std::string>;

constexpr Phrase kUnknownCommand{"There is no command \"{0}\".",
                                 "La commande « {0} » n'existe pas."};
constexpr Phrase kUnknownOption{"There is no option \"{0}\" here.",
                                "L'option « {0} » n'existe pas ici."};
constexpr Phrase kUnexpected{"\"{0}\" is one argument too many.",
                             "L'argument « {0} » est de trop."};
constexpr Phrase kNeedsValue{"{0} needs a value.", "Il manque la valeur de {0}."};
constexpr Phrase kMissing{"{0} is missing.", "Il manque {0}."};
constexpr Phrase kNotAChoice{"{0}: \"{1}\" is not one of {2}.",
                             "{0} : « {1} » ne fait pas partie de {2}."};
constexpr Phrase kSeeHelp{"{0} See `yams {1}--help`.", "{0} Voir `yams {1}--help`."};

// The reason for a wrong call. parse() adds where to find help.
struct WrongCall {
  std::string reason;
};

// The index of the first word that is not a global option or its value.
std::size_t firstOwnWord(const Words& words) {
  std::size_t i = 0;
  while (i < words.size()) {
    const std::string name = words[i].substr(0, words[i].find('='));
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
    const auto found = std::find_if(commands.begin(), commands.end(),
                                    [&](const Command* command) { return command->name == name; });
    if (found == commands.end()) break;
    taken = *found;
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return taken;
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (option.isFlag()) return app.add_flag(std::string(option.name));
  CLI::Option* declared = app.add_option(option.isOperand() ? "operand" : std::string(option.name));
  if (option.repeats) return declared->expected(0, -1)->allow_extra_args();
  return option.isOperand() ? declared : declared->take_last();
}

Call::Values readValues(Language language, std::span<const Option> options, Words words,
                        bool named) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<const CLI::Option*> declared;
  for (const Option& option : options) declared.push_back(declare(app, option));

  const std::string last = words.empty() ? "" : words.back();
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ParseError&) {
    // With extras allowed and no validators, only a value that the line's end cuts off fails.
    throw WrongCall{kNeedsValue(language, printable(last))};
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    const Phrase& phrase = extra.starts_with('-') ? kUnknownOption
                           : named                ? kUnexpected
                                                  : kUnknownCommand;
    throw WrongCall{phrase(language, printable(extra))};
  }

  Call::Values values;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (declared[i]->count() > 0) values[options[i].name] = declared[i]->results();
  }
  return values;
}

void validate(const Call& call, const Option& option) {
  if (option.required && !call.has(option)) throw WrongCall{kMissing(call.language(), option.name)};
  const auto value = call.text(option);
  if (!value || option.choices == nullptr) return;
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
    const char* locale = std::getenv(variable);
    if (locale != nullptr && *locale != '\0') return text::languageOf(locale);
  }
  return Language::English;
}

Invocation parse(Commands commands, Words words) {
  const Language language = languageOf(words);
  if (!words.empty() && words.front() == "help") words.front() = kHelp.name;
  std::replace(words.begin(), words.end(), std::string("-h"), std::string(kHelp.name));
  const Command* named = takeCommand(commands, words);
  const Command* command = named != nullptr ? named : commands.front();

  std::vector<Option> options(command->options.begin(), command->options.end());
  options.insert(options.end(), kGlobalOptions.begin(), kGlobalOptions.end());
  try {
    Call call(language, readValues(language, options, std::move(words), named != nullptr));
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
