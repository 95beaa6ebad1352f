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

enum class Serves { Always, SeededDice, RealDice, Columns, Strikes, Calls };

struct HelpLine {
  Serves serves;
  Phrase example;
  Phrase help;
};

constexpr std::array<HelpLine, 15> kHelpLines{{
    {Serves::SeededDice, tr("keep 3 3 5"), tr("keep these faces and roll the other dice")},
    {Serves::SeededDice, tr("keep"), tr("roll all five again")},
    {Serves::RealDice, tr("dice 33156"), tr("enter the five dice on the table")},
    {Serves::Always, tr("score full"), tr("fill a box, by its name or its line number")},
    {Serves::Columns, tr("score full@2"),
     tr("fill it in column 2; needed where several could take it")},
    {Serves::Calls, tr("call full"), tr("after the first roll, bind the turn to end in that box")},
    {Serves::Strikes, tr("strike yams"), tr("strike a box, where the rules allow it")},
    {Serves::Always, tr("hint"), tr("show the best moves")},
    {Serves::Always, tr("undo"), tr("take back the last box filled")},
    {Serves::Always, tr("redo"), tr("bring back what undo took")},
    {Serves::RealDice, tr("correct 3 Léa 33156 chance"),
     tr("change Léa’s dice, box or both in round 3")},
    {Serves::Always, tr("turns"), tr("list the turns played")},
    {Serves::Always, trIn("typed command", "cards"), tr("show the cards and the dice again")},
    {Serves::Always, tr("help"), tr("show this list")},
    {Serves::Always, tr("quit"), tr("leave; the game is saved")},
}};

constexpr int kExampleGap = 4;

bool servesIn(const Match& match, Serves serves) {
  const Rules& rules = match.game().rules();
  const auto has = [&](ColumnKind kind) {
    return std::any_of(rules.columns().begin(), rules.columns().end(),
                       [&](const ColumnDefinition& column) { return column.kind == kind; });
  };
  switch (serves) {
    case Serves::Always: break;
    case Serves::SeededDice: return !match.hasRealDice();
    case Serves::RealDice: return match.hasRealDice();
    case Serves::Columns: return rules.columnCount() > 1;
    case Serves::Calls: return !match.hasRealDice() && has(ColumnKind::Called);
    case Serves::Strikes:
      if (match.hasRealDice()) return !rules.hasOneFreeColumn();
      return has(ColumnKind::FirstRoll) || has(ColumnKind::Dry) || has(ColumnKind::Called);
  }
  return true;
}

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

std::string commandsHelp(text::Language language, const Match& match) {
  int width = 0;
  for (const HelpLine& line : kHelpLines) {
    if (servesIn(match, line.serves)) width = std::max(width, widthOf(line.example.in(language)));
  }
  std::string help;
  for (const HelpLine& line : kHelpLines) {
    if (!servesIn(match, line.serves)) continue;
    help += fmt::format("{}  {}{}", help.empty() ? "" : "\n",
                        padRight(line.example.in(language), width + kExampleGap),
                        line.help.in(language));
  }
  return help;
}

}  // namespace yams::cli
