#include "native_cli/console/plain/drill.hpp"

#include "core/text/game_text.hpp"
#include "core/text/move_text.hpp"
#include "core/text/review_text.hpp"
#include "core/text/situation_text.hpp"
#include "core/text/typed_words.hpp"
#include "native_cli/console/plain/commands.hpp"
#include "native_cli/print/cards.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

constexpr text::Counted kDrillDice =
    text::plural("Dice: {1}, with {0} roll left.", "Dice: {1}, with {0} rolls left.");
constexpr text::Phrase kDrillLastDice = text::tr("Dice: {0}, with no roll left.");
constexpr text::Phrase kDrillCall = text::tr("Called: {0}.");
constexpr text::Phrase kDrillWords =
    text::tr("Type a move, such as keep 335 or score full; or quit.");

void showDrill(text::Language language, const solver::Situation& situation, Dialogue& dialogue) {
  const Scoreboard& board = situation.board;
  const solver::Position& position = situation.position;
  const std::vector<Player> players = text::playersOf(language, board.playerCount(), board.seat());
  dialogue.say(cardsTable(language, players, board.cards(), outputWidth()));
  const std::string dice = position.dice.sorted().toString(" ");
  dialogue.say(position.rerolls > 0 ? kDrillDice(language, position.rerolls, dice)
                                    : kDrillLastDice(language, dice));
  if (position.called) {
    dialogue.say(kDrillCall(language, text::labelOf(language, board.rules(), *position.called)));
  }
  dialogue.say(kDrillWords(language));
}

}  // namespace

std::optional<solver::Action> askForMove(text::Language language, const solver::Worth& worth,
                                         const solver::Situation& situation, Dialogue& dialogue) {
  showDrill(language, situation, dialogue);
  while (const std::optional<std::string> line = dialogue.read("> ")) {
    if (commandIn(*line) == LineCommand::Quit) break;
    if (line->empty() || commandIn(*line)) {
      dialogue.say(kDrillWords(language));
      continue;
    }
    const auto action =
        actionFromWords(worth, situation.position, text::englishLine(worth.rules(), *line));
    if (action) return *action;
    dialogue.warn(action.error() ? text::describe(language, *action.error())
                                 : text::kMoveNotAllowed(language));
  }
  return std::nullopt;
}

}  // namespace yams::cli
