#include "core/base/version.hpp"
#include "native_cli/cli/help.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/manual/manual.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;
using text::tr;

constexpr Phrase kOpening =
    tr(".TH YAMS 1 \"\" \"yams {0}\"\n"
       ".SH NAME\n"
       "yams \\- {1}\n"
       ".SH SYNOPSIS\n"
       ".B yams\n"
       "[\\fIcommand\\fR] [\\fIoptions\\fR]\n"
       ".SH DESCRIPTION\n"
       "With no command, \\fByams\\fR starts a game.\n"
       "Results go to standard output, and messages to standard error.\n"
       ".SH OPTIONS\n"
       "{2}.SH COMMANDS\n");

constexpr Phrase kEnvironment = tr(".SH ENVIRONMENT\n");
constexpr Phrase kExitStatus =
    tr(".SH EXIT STATUS\n0 on success; 1 for an invalid record, or work that failed; 2 for a wrong "
       "call, or input that cannot be read.\n");

constexpr std::pair<std::string_view, Phrase> kVariables[] = {
    {"LC_ALL, LC_MESSAGES, LANG", tr("The language")},
    {"NO_COLOR", tr("Turns colours off")},
    {"BROWSER", tr("The browser of yams open")},
    {"YAMS_SERVER", tr("The server to upload to")},
    {"YAMS_WEB_DIR", tr("Another folder for the page")},
    {"XDG_DATA_HOME", tr("Its folder yams holds the server’s database and 2048’s games")},
};

// One line of text. The zero-width mark keeps a leading dot from being a request.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\n' ? "\n.br\n\\&" : std::string(1, c);
  }
  return escaped;
}

std::string item(std::string_view term, std::string_view explanation) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff(term), roff(explanation));
}

std::string items(Language language, std::span<const Option> options) {
  std::string text;
  for (const Option& option : options)
    text += item(signatureOf(language, option), option.help.in(language));
  return text;
}

std::string section(Language language, const Command& command) {
  std::string text =
      fmt::format(".SS yams {}\n\\fB{}\\fR\n.PP\n{}.\n{}\n{}", command.name,
                  roff(usageOf(language, command)), roff(command.summary.in(language)),
                  roff(command.details.in(language)), items(language, command.options));
  if (!command.example.empty()) text += fmt::format(".PP\n.EX\n$ {}\n.EE\n", roff(command.example));
  return text;
}

}  // namespace

std::string manualPage(Language language, Commands commands) {
  std::string page =
      kOpening(language, version(), kTagline.in(language), items(language, kGlobalOptions));
  for (const Command* command : commands) page += section(language, *command);
  page += kEnvironment(language);
  for (const auto& [name, meaning] : kVariables) page += item(name, meaning.in(language));
  return page + kExitStatus(language);
}

}  // namespace yams::cli
