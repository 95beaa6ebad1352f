#include "native_cli/console/plain/commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "core/play/read_move.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {
namespace {

using text::Phrase;

struct CommandWords {
  LineCommand command;
  std::string_view words;  // Folded, each between spaces.
};

constexpr std::array<CommandWords, 5> kCommandWords{{
    {LineCommand::Hint, " hint conseil indice astuce "},
    {LineCommand::Cards, " cards card feuille feuilles "},
    {LineCommand::Turns, " turns coups tours "},
    {LineCommand::Help, " help aide "},
    {LineCommand::Quit, " quit q exit quitter "},
}};

enum class Serves { AnyDice, SeededDice, RealDice };

struct HelpLine {
  Serves serves;
  Phrase example;
  Phrase help;
};

constexpr std::array<HelpLine, 12> kHelpLines{{
    {Serves::SeededDice,
     {"keep 3 3 5", "garder 3 3 5"},
     {"keep these faces and roll the other dice", "garder ces faces et relancer les autres dés"}},
    {Serves::SeededDice, {"keep", "garder"}, {"roll all five again", "relancer les cinq dés"}},
    {Serves::RealDice,
     {"dice 33156", "dés 33156"},
     {"enter the five dice on the table", "saisir les cinq dés posés sur la table"}},
    {Serves::AnyDice,
     {"score full", "marquer full"},
     {"fill a box, by its name or its line number", "remplir une case, par son nom ou son numéro"}},
    {Serves::AnyDice, {"hint", "conseil"}, {"show the best moves", "montrer les meilleurs coups"}},
    {Serves::AnyDice,
     {"undo", "annuler"},
     {"take back the last box filled", "reprendre la dernière case remplie"}},
    {Serves::AnyDice,
     {"redo", "rétablir"},
     {"bring back what undo took", "remettre ce qui a été annulé"}},
    {Serves::RealDice,
     {"correct 3 Léa 33156 chance", "corriger 3 Léa 33156 chance"},
     {"change Léa's dice, box or both in round 3", "changer les dés ou la case de Léa au tour 3"}},
    {Serves::AnyDice, {"turns", "coups"}, {"list the turns played", "lister les coups joués"}},
    {Serves::AnyDice,
     {"cards", "feuille"},
     {"show the cards and the dice again", "revoir la feuille et les dés"}},
    {Serves::AnyDice, {"help", "aide"}, {"show this list", "afficher cette liste"}},
    {Serves::AnyDice,
     {"quit", "quitter"},
     {"leave; the game is saved", "sortir ; la partie est enregistrée"}},
}};

constexpr int kExampleGap = 4;

}  // namespace

std::string_view firstWord(std::string_view line) {
  return line.substr(0, line.find_first_of(" \t"));
}

std::optional<LineCommand> commandIn(std::string_view line) {
  const std::string_view word = firstWord(line);
  if (word == "?") return LineCommand::Help;
  const std::string key = ' ' + folded(word) + ' ';
  for (const CommandWords& entry : kCommandWords) {
    if (entry.words.find(key) != std::string_view::npos) return entry.command;
  }
  return std::nullopt;
}

bool isForTheGame(std::string_view line) {
  return commandIn(line) || play::isMoveWord(firstWord(line));
}

std::string commandsHelp(text::Language language, bool realDice) {
  const Serves otherDice = realDice ? Serves::SeededDice : Serves::RealDice;
  int width = 0;
  for (const HelpLine& line : kHelpLines) {
    if (line.serves != otherDice) width = std::max(width, widthOf(line.example.in(language)));
  }
  std::string help;
  for (const HelpLine& line : kHelpLines) {
    if (line.serves == otherDice) continue;
    help += fmt::format("{}  {}{}", help.empty() ? "" : "\n",
                        padRight(line.example.in(language), width + kExampleGap),
                        line.help.in(language));
  }
  return help;
}

}  // namespace yams::cli
