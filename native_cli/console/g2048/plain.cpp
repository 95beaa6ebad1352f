#include "native_cli/console/g2048/plain.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/text/g2048_session_text.hpp"
#include "core/text/g2048_text.hpp"
#include "native_cli/console/dialogue.hpp"
#include "native_cli/console/g2048/history_view.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli::g2048_console {
namespace {

using text::Phrase;
using text::tr;

enum class Verb { Undo, Hint, Autoplay, New, Previous, History, Resume, Size, Board, Help, Quit };

struct VerbText {
  Verb verb;
  Phrase word;
  Phrase help;
  std::string_view argument = {};
};

constexpr std::array<VerbText, 11> kVerbs{{
    {Verb::Undo, tr("undo"), tr("take the last move back")},
    {Verb::Hint, tr("hint"), tr("suggest a move")},
    {Verb::Autoplay, tr("autoplay"), tr("let the computer play N moves, or to the end"), " [N]"},
    {Verb::New, tr("new"), tr("start a new game")},
    {Verb::Previous, tr("previous"), tr("bring back the game that was last replaced")},
    {Verb::History, tr("history"), tr("list your latest and best games")},
    {Verb::Resume, tr("resume"), tr("go back to game N of the history"), " N"},
    {Verb::Size, tr("size"), tr("play on N×N; each size has its own game"), " N"},
    {Verb::Board, tr("board"), tr("show the board again")},
    {Verb::Help, tr("help"), tr("show this list")},
    {Verb::Quit, tr("quit"), tr("leave; the game is saved")},
}};

constexpr Phrase kWelcome = tr("Type left, right, up or down; help lists the other commands.");
constexpr Phrase kMoveWords = tr("left, right, up, down");
constexpr Phrase kMovesHelp = tr("slide every tile that way");
constexpr Phrase kStanding = tr("Score: {0}  Best: {1}  Moves: {2}");
constexpr Phrase kUnknown = tr("Unknown command: \"{0}\". {1}");
constexpr Phrase kBadSize = tr("A size is a number from {0} to {1}, as in: size 5");
constexpr Phrase kBadCount = tr("Give a number of moves or nothing, as in: autoplay 100");
constexpr Phrase kHowToResume =
    tr("To go back to a game of the history, give its number, as in: resume 1");
constexpr Phrase kEnterStops = tr("The computer is playing. Enter stops it.");
constexpr Phrase kTypeToGoBack = tr("{0} Type previous to bring it back.");

std::optional<Verb> verbCalled(std::string_view word, bool hasArgument) {
  for (const VerbText& each : kVerbs) {
    if (hasArgument && each.argument.empty()) continue;
    for (const auto language : text::kLanguages) {
      if (folded(each.word.in(language)) == folded(word)) return each.verb;
    }
  }
  return std::nullopt;
}

void printBoard(const g2048::Board& board) {
  const int width = std::max(4, widthOf(std::to_string(g2048::pointsOf(board.largest())))) + 1;
  for (int row = 0; row < board.size().side(); ++row) {
    std::string line;
    for (int column = 0; column < board.size().side(); ++column) {
      const g2048::Rank rank = board.at({row, column});
      line += padLeft(rank == g2048::kEmpty ? "." : std::to_string(g2048::pointsOf(rank)), width);
    }
    printLine(line);
  }
}

void printHelp(text::Language language) {
  const auto printRow = [&](std::string_view words, const Phrase& help) {
    printLine(padRight(words, widthOf(kMoveWords.in(language)) + 2) + help(language));
  };
  printRow(kMoveWords.in(language), kMovesHelp);
  for (const VerbText& each : kVerbs) printRow(each.word(language) += each.argument, each.help);
}

class PlainGame {
 public:
  PlainGame(Controller& controller, const Interrupts& interrupts)
      : controller_(controller), interrupts_(interrupts), dialogue_(interrupts) {}

  void run() {
    if (isTerminal(Stream::Input)) tell(kWelcome(language_));
    report(true);
    while (!quitting_) {
      const std::optional<std::string> line = dialogue_.read("> ");
      if (!line) return;
      if (!line->empty()) report(execute(*line));
    }
  }

 private:
  // These return whether there is a board to show.
  bool execute(std::string_view line) {
    if (const auto direction = text::directionCalled(line)) {
      return controller_.play(*direction).has_value();
    }
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view argument = trimmed(line.substr(word.size()));
    if (const auto verb = verbCalled(word, !argument.empty())) return execute(*verb, argument);
    tell(kUnknown(language_, clipped(printable(line), 40), kWelcome(language_)));
    return false;
  }

  bool execute(Verb verb, std::string_view argument) {
    switch (verb) {
      case Verb::Undo: return controller_.undo();
      case Verb::Autoplay: return autoplay(argument);
      case Verb::New: controller_.startNew(); return true;
      case Verb::Previous: return controller_.resumePrevious();
      case Verb::Resume: return resume(argument);
      case Verb::Size: return resize(argument);
      case Verb::Board: return true;
      case Verb::Hint: printHint(); break;
      case Verb::History: printHistory(); break;
      case Verb::Help: printHelp(language_); break;
      case Verb::Quit: quitting_ = true; break;
    }
    return false;
  }

  bool resume(std::string_view argument) {
    const std::size_t number = parseInteger<std::size_t>(argument).value_or(0);
    if (number > 0) return controller_.resume(number - 1);
    tell(kHowToResume(language_));
    return false;
  }

  bool resize(std::string_view argument) {
    const auto size = g2048::Size::of(parseInteger<int>(argument).value_or(0));
    if (!size) {
      tell(kBadSize(language_, g2048::Size::kMin, g2048::Size::kMax));
      return false;
    }
    controller_.resize(*size);
    return true;
  }

  bool autoplay(std::string_view argument) {
    const auto count = argument.empty() ? std::numeric_limits<std::uint64_t>::max()
                                        : parseInteger<std::uint64_t>(argument);
    if (!count) {
      tell(kBadCount(language_));
      return false;
    }
    if (isTerminal(Stream::Input)) tell(kEnterStops(language_));
    for (std::uint64_t played = 0; played < *count && !isStopped(); ++played) {
      if (controller_.game().over() || !controller_.playHint()) break;
    }
    return true;
  }

  // A script's next line is always there, and is no call to stop.
  bool isStopped() const {
    if (!isTerminal(Stream::Input)) return interrupts_.happened();
    return interrupts_.waitForInput(std::chrono::milliseconds(0)) != Interrupts::Input::NotYet;
  }

  void printHistory() {
    controller_.refresh();
    if (!controller_.session().hasPrevious()) return printLine(kEmptyHistory(language_));
    for (const std::string& line : historyTable(language_, controller_.session())) printLine(line);
    tell(kHowToResume(language_));
  }

  void printHint() {
    const auto direction = controller_.hint();
    printLine(direction ? text::k2048Hint(language_, text::labelOf(language_, *direction))
                        : text::k2048Over(language_));
  }

  void report(bool withBoard) {
    for (const Message& message : controller_.takeMessages()) {
      const bool replaced = message.kind == Message::Kind::Replaced;
      tell(replaced ? kTypeToGoBack(language_, message.text) : message.text);
    }
    const std::optional<std::string> problem = controller_.savingProblem();
    if (std::exchange(lastProblem_, problem) != problem && problem) tell(*problem);
    if (!withBoard) return;
    const g2048::Game& game = controller_.game();
    printBoard(game.board());
    printLine(kStanding(language_, game.score(), controller_.best(), game.moves().size()));
    if (const std::string outcome = text::outcomeOf(language_, game); outcome != lastOutcome_) {
      if (!outcome.empty()) printLine(outcome);
      lastOutcome_ = outcome;
    }
  }

  Controller& controller_;
  const Interrupts& interrupts_;
  StandardDialogue dialogue_;
  text::Language language_ = controller_.language();
  bool quitting_ = false;
  // Each is said once, not after every move.
  std::string lastOutcome_;
  std::optional<std::string> lastProblem_;
};

}  // namespace

void playPlain(Controller& controller, const Interrupts& interrupts) {
  PlainGame(controller, interrupts).run();
}

}  // namespace yams::cli::g2048_console
