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
using text::tr;
using text::trIn;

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
    {Serves::SeededDice, tr("keep 3 3 5"), tr("keep these faces and roll the other dice")},
    {Serves::SeededDice, tr("keep"), tr("roll all five again")},
    {Serves::RealDice, tr("dice 33156"), tr("enter the five dice on the table")},
    {Serves::AnyDice, tr("score full"), tr("fill a box, by its name or its line number")},
    {Serves::AnyDice, tr("hint"), tr("show the best moves")},
    {Serves::AnyDice, tr("undo"), tr("take back the last box filled")},
    {Serves::AnyDice, tr("redo"), tr("bring back what undo took")},
    {Serves::RealDice, tr("correct 3 Léa 33156 chance"),
     tr("change Léa’s dice, box or both in round 3")},
    {Serves::AnyDice, tr("turns"), tr("list the turns played")},
    {Serves::AnyDice, trIn("typed command", "cards"), tr("show the cards and the dice again")},
    {Serves::AnyDice, tr("help"), tr("show this list")},
    {Serves::AnyDice, tr("quit"), tr("leave; the game is saved")},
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
