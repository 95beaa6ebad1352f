#include "native_cli/console/plain/game.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/game/daily.hpp"
#include "core/play/read_move.hpp"
#include "core/play/table.hpp"
#include "core/text/sheet_text.hpp"
#include "core/text/table_text.hpp"
#include "core/text/typed_words.hpp"
#include "native_cli/console/plain/commands.hpp"
#include "native_cli/console/plain/recap.hpp"
#include "native_cli/print/sheet.hpp"
#include "native_cli/system/columns.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

using text::Phrase;
using text::tr;

constexpr int kLongestQuote = 30;

// How long the end of a table's game waits for a script to ask for a rematch.
constexpr std::chrono::seconds kScriptsLastWord{2};

constexpr Phrase kWelcome = tr("{0}. Type help for the commands.");
constexpr Phrase kUnknownCommand = tr("There is no command \"{0}\". Type help for the list.");
constexpr Phrase kNotUndone = tr("Nothing was undone.");
constexpr Phrase kRetypeTurn =
    tr("As in: write 22, or strike, or dice 33156 and then score. Add a box to move it.");
constexpr Phrase kAfterRealGame = tr("Type rematch, correct a turn, or press Enter to leave.");
constexpr Phrase kAfterScreenGame = tr("Type rematch, or press Enter to leave.");
constexpr Phrase kRematchTooSoon = tr("A rematch comes after the end of this game.");

class LineGame {
 public:
  LineGame(Session& session, Dialogue& dialogue)
      : session_(session), dialogue_(dialogue), language_(session.language()) {}

  AfterGame run() {
    tellOfSave();
    if (!session_.game().finished()) welcome();
    showTurn();
    while (!next_ && !dialogue_.interrupted()) {
      if (session_.table() != nullptr) {
        stepAtTable();
      } else if (session_.botToPlay()) {
        apply(session_.moveOfBot());
      } else if (const auto line = nextLine()) {
        obey(*line);
      } else {
        next_ = AfterGame::Leave;
      }
    }
    return next_.value_or(AfterGame::Leave);
  }

 private:
  void welcome() {
    dialogue_.say(kWelcome(language_, text::titleOf(language_, session_.game().rules())));
  }

  std::optional<std::string> nextLine() {
    if (!session_.game().finished() || session_.live().reopened()) return dialogue_.read("> ");
    if (isDaily(session_.match().setup())) return std::nullopt;
    const std::vector<Player>& players = session_.match().setup().players;
    if (std::all_of(players.begin(), players.end(),
                    [](const Player& player) { return player.bot.has_value(); }))
      return std::nullopt;
    const Phrase& invitation = session_.match().hasRealDice() ? kAfterRealGame : kAfterScreenGame;
    return dialogue_.readIfAny('\n' + invitation(language_), isForAFinishedGame);
  }

  // A script's move waits for its turn, and its end for the game's, if it has no turn left.
  void stepAtTable() {
    followTable();
    if (next_ || (!held_ && !dialogue_.awaitLine(kTableLookInterval))) return;
    const std::optional<std::string> line =
        held_ ? std::exchange(held_, std::nullopt) : dialogue_.read("");
    const Game& game = session_.game();
    const std::optional<Seat> seat = session_.table()->seat();
    const bool isDone = !seat || game.turnsOf(*seat) == game.rules().roundCount();
    if (!isTerminal(Stream::Input) && session_.othersToPlay() &&
        (line ? isForATurn(*line) || commandIn(*line) == LineCommand::Rematch : isDone)) {
      held_ = line;
      std::this_thread::sleep_for(kTableLookInterval);
    } else if (!line || (line->empty() && game.finished())) {
      next_ = AfterGame::Leave;
    } else if (const std::string said = play::tableLineOf(text::englishLine(game.rules(), *line));
               said == "leave" || said.starts_with("remove ")) {
      if (const auto refusal = session_.table()->send(said)) dialogue_.warn(*refusal);
    } else {
      obey(*line);
    }
  }

  void followTable() {
    const TableLink& table = *session_.table();
    if (std::exchange(connected_, table.isConnected()) && !connected_)
      dialogue_.warn(text::kReconnecting(language_));
    const std::vector<play::Change> changes = session_.follow();
    if (table.hasRematch() && table.seat()) next_ = AfterGame::Rematch;
    if (changes.empty()) return;
    for (const play::Change& change : changes) dialogue_.say(session_.narrate(change));
    const auto isOfDice = [](const play::Change& change) {
      return std::holds_alternative<play::Kept>(change) ||
             std::holds_alternative<play::Called>(change);
    };
    std::all_of(changes.begin(), changes.end(), isOfDice) ? showDice() : showTurn();
    if (!session_.game().finished()) return;
    dialogue_.say('\n' + kAfterScreenGame(language_));
    if (!held_ && !isTerminal(Stream::Input) && !dialogue_.awaitLine(kScriptsLastWord))
      next_ = AfterGame::Leave;
  }

  void obey(std::string_view line) {
    if (line.empty()) return;
    const std::string_view word = firstWord(line);
    if (!isForTheGame(line)) {
      return dialogue_.warn(kUnknownCommand(language_, clipped(printable(word), kLongestQuote)));
    }
    const auto command = commandIn(line);
    if (!command) return readMove(line);
    if (word != line) return refuse({play::MoveError::TakesNoArgument, std::string(word)});
    switch (*command) {
      case LineCommand::Hint: return hint();
      case LineCommand::Cards: return showTurn(true);
      case LineCommand::Turns: return dialogue_.say(turnsText(session_));
      case LineCommand::Help: return help();
      case LineCommand::Rematch: return rematch();
      case LineCommand::Quit: next_ = AfterGame::Leave;
    }
  }

  void rematch() {
    if (!session_.game().finished()) return dialogue_.warn(kRematchTooSoon(language_));
    next_ = AfterGame::Rematch;
  }

  // The commands come last, where a terminal still shows them.
  void help() {
    dialogue_.say(sheetText(language_, session_.game().rules(), outputWidth()));
    dialogue_.say(commandsHelp(language_, session_.match()));
  }

  void hint() {
    const auto given = session_.hint();
    if (!given) return refuse(given.error());
    dialogue_.say(hintText(session_, given->options));
    dialogue_.say(given->reason);
  }

  void readMove(std::string_view line) {
    const auto move =
        play::moveFromWords(session_.live(), text::englishLine(session_.game().rules(), line));
    if (!move) return refuse(move.error());
    if (std::holds_alternative<play::Undo>(*move)) {
      // A script's spare line must not reopen a game that has nothing to mend.
      if (session_.game().finished() && !session_.match().hasRealDice())
        return refuse({Refusal::GameOver});
      const auto question = session_.undoQuestion();
      if (question && !dialogue_.confirmCommand(language_, *question)) {
        return dialogue_.say(kNotUndone(language_));
      }
    }
    apply(*move);
  }

  void apply(const play::Move& move) {
    const bool byBot = session_.botToPlay();
    const auto change = session_.apply(move);
    if (!change) return refuse(change.error());
    if (session_.table() != nullptr) return;
    tellOfSave();
    const bool diceAlone = std::holds_alternative<play::Kept>(*change) ||
                           std::holds_alternative<play::Entered>(*change);
    if (byBot || !diceAlone) dialogue_.say(session_.narrate(*change));
    if (session_.live().reopened() && !diceAlone) return dialogue_.say(kRetypeTurn(language_));
    diceAlone || std::holds_alternative<play::Called>(*change) ? showDice() : showTurn();
  }

  void refuse(const play::Refused& refused) { dialogue_.warn(session_.describe(refused)); }

  void tellOfSave() {
    if (!session_.lastSave().news.empty()) dialogue_.warn(session_.lastSave().news);
  }

  void showTurn(bool everyCard = false) {
    if (session_.live().reopened()) return dialogue_.say('\n' + cardsText(session_));
    if (session_.game().finished()) return dialogue_.say(resultText(session_));
    dialogue_.say('\n' + (everyCard ? cardsText(session_) : cardsOfTurnText(session_)));
    dialogue_.say(turnText(session_));
    showDice();
  }

  void showDice() {
    dialogue_.say(diceText(session_));
    const bool hasDice = session_.live().reopened() || !session_.game().hand().empty();
    if (!hasDice || session_.botToPlay() || session_.othersToPlay()) return;
    dialogue_.say(offersText(session_));
  }

  Session& session_;
  Dialogue& dialogue_;
  text::Language language_;
  std::optional<AfterGame> next_;
  std::optional<std::string> held_;
  bool connected_ = true;
};

}  // namespace

AfterGame playByLines(Session& session, Dialogue& dialogue) {
  return LineGame(session, dialogue).run();
}

}  // namespace yams::cli
