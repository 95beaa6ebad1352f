#include "native_cli/console/plain/commands.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/base/unicode.hpp"
#include "core/play/read_move.hpp"
#include "core/play/words.hpp"
#include "core/text/typed_words.hpp"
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

constexpr std::array<CommandWords, 6> kCommandWords{{
    {LineCommand::Hint, " hint "},
    {LineCommand::Cards, " cards card "},
    {LineCommand::Turns, " turns "},
    {LineCommand::Rematch, " rematch "},
    {LineCommand::Help, " help "},
    {LineCommand::Quit, " quit q exit "},
}};

enum class Serves { Always, OneDevice, Table, SeededDice, RealDice, Columns, Strikes, Calls };

struct HelpLine {
  Serves serves;
  Phrase example;
  Phrase help;
};

constexpr HelpLine kHelpLines[] = {
    {Serves::SeededDice, tr("keep 3 3 5"), tr("keep these faces and roll the other dice")},
    {Serves::SeededDice, tr("keep"), tr("roll all five again")},
    {Serves::RealDice, tr("write 22 chance"), tr("fill a box with a score, without its dice")},
    {Serves::RealDice, tr("dice 33156"), tr("enter the five dice on the table")},
    {Serves::Always, tr("score full"), tr("fill a box, by its name or its line number")},
    {Serves::Columns, tr("score full@2"),
     tr("fill it in column 2; needed where several could take it")},
    {Serves::Calls, tr("call full"), tr("after the first roll, bind the turn to end in that box")},
    {Serves::Strikes, tr("strike yams"), tr("strike a box, where the rules allow it")},
    {Serves::OneDevice, tr("hint"), tr("show the best moves")},
    {Serves::OneDevice, tr("undo"), tr("take back the last move")},
    {Serves::OneDevice, tr("redo"), tr("bring back what undo took")},
    {Serves::RealDice, tr("correct Léa chance"), tr("enter that turn again, in any box")},
    {Serves::RealDice, tr("give Léa chance Tom"), tr("that turn was Tom’s")},
    {Serves::RealDice, tr("swap Léa full chance"), tr("two turns exchange their boxes")},
    {Serves::RealDice, tr("erase Léa chance"), tr("remove that turn")},
    {Serves::Table, trIn("typed command", "leave"), tr("leave the game for good")},
    {Serves::Table, tr("remove 2"), tr("remove the second player, who is gone")},
    {Serves::OneDevice, tr("rename Léa Lou"), tr("change a name")},
    {Serves::RealDice, tr("join Tom"), tr("add a player, who catches up at once")},
    {Serves::RealDice, trIn("typed command", "skip"), tr("go on without this player for now")},
    {Serves::RealDice, tr("leave Tom"), tr("Tom leaves, and keeps his points")},
    {Serves::RealDice, tr("back Tom"), tr("Tom plays again, after a skip or leaving")},
    {Serves::RealDice, trIn("typed command", "finish"), tr("end the game now")},
    {Serves::Always, trIn("typed command", "rematch"),
     tr("after the end, play again; the next player begins")},
    {Serves::Always, tr("turns"), tr("list the turns played")},
    {Serves::Always, trIn("typed command", "cards"), tr("show the cards and the dice again")},
    {Serves::Always, tr("help"), tr("show this list")},
    {Serves::Always, tr("quit"), tr("leave; the game is saved")},
};

constexpr int kExampleGap = 4;

bool servesIn(const Match& match, Serves serves) {
  const Rules& rules = match.game().rules();
  const auto has = [&](ColumnDice dice) {
    return std::any_of(
        rules.columns().begin(), rules.columns().end(),
        [&](const ColumnDefinition& column) { return diceTakenBy(column.kind) == dice; });
  };
  switch (serves) {
    case Serves::Always: break;
    case Serves::OneDevice: return match.allowsHelp();
    case Serves::Table: return match.isAtTable();
    case Serves::SeededDice: return !match.hasRealDice();
    case Serves::RealDice: return match.hasRealDice();
    case Serves::Columns: return rules.columnCount() > 1;
    case Serves::Calls: return !match.hasRealDice() && has(ColumnDice::Called);
    case Serves::Strikes:
      return match.hasRealDice() || has(ColumnDice::FirstRoll) || has(ColumnDice::Dry) ||
             has(ColumnDice::Called);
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
  const std::string key = ' ' + folded(text::englishWord(word)) + ' ';
  for (const CommandWords& entry : kCommandWords) {
    if (entry.words.find(key) != std::string_view::npos) return entry.command;
  }
  return std::nullopt;
}

bool isForTheGame(std::string_view line) {
  return commandIn(line) || play::isMoveWord(text::englishWord(firstWord(line)));
}

bool isForATurn(std::string_view line) {
  using play::Verb;
  constexpr std::array kOfATurn{Verb::Keep, Verb::Roll,  Verb::Score, Verb::Strike,
                                Verb::Call, Verb::Enter, Verb::Write};
  const auto verb = play::verbNamed(text::englishWord(firstWord(line)));
  return std::find(kOfATurn.begin(), kOfATurn.end(), verb) != kOfATurn.end();
}

bool isForAFinishedGame(std::string_view line) { return isForTheGame(line) && !isForATurn(line); }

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
