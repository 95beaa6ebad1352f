#include "core/base/version.hpp"
#include "native_cli/cli/help.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/manual/manual.hpp"

namespace yams::cli {
namespace {

using text::Language;
using text::Phrase;

constexpr Phrase kOpening{R"(.TH YAMS 1 "" "yams {0}"
.SH NAME
yams \- {1}
.SH SYNOPSIS
.B yams
[\fIcommand\fR] [\fIoptions\fR]
.SH DESCRIPTION
With no command, \fByams\fR starts a game.
Results go to standard output, and messages to standard error.
.SH OPTIONS
{2}.SH COMMANDS
)",
                          R"(.TH YAMS 1 "" "yams {0}"
.SH NOM
yams \- {1}
.SH SYNOPSIS
.B yams
[\fIcommande\fR] [\fIoptions\fR]
.SH DESCRIPTION
Sans commande, \fByams\fR lance une partie.
Les résultats vont sur la sortie standard, et les messages sur la sortie d'erreur.
.SH OPTIONS
{2}.SH COMMANDES
)"};

constexpr Phrase kEnvironment{".SH ENVIRONMENT\n", ".SH ENVIRONNEMENT\n"};
constexpr Phrase kExitStatus{
    ".SH EXIT STATUS\n0 on success; 1 for an invalid record, or work that failed; 2 for a wrong "
    "call, or input that cannot be read.\n",
    ".SH CODE DE RETOUR\n0 en cas de succès ; 1 pour une partie invalide ou un échec ; 2 pour un "
    "appel incorrect ou une entrée illisible.\n"};

constexpr std::pair<std::string_view, Phrase> kVariables[] = {
    {"LC_ALL, LC_MESSAGES, LANG", {"The language", "La langue"}},
    {"NO_COLOR", {"Turns colours off", "Désactive les couleurs"}},
    {"BROWSER", {"The browser of yams open", "Le navigateur de yams open"}},
    {"YAMS_SERVER", {"The server to upload to", "Le serveur où déposer les parties"}},
    {"YAMS_WEB_DIR", {"Another folder for the page", "Un autre dossier pour la page"}},
    {"XDG_DATA_HOME",
     {"Its folder yams holds the server's database and 2048's games",
      "Son dossier yams contient la base du serveur et les parties de 2048"}},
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
