// All that a player can do to a game, and why it may be refused. Each front end turns its input
// into a Move, has a LiveGame apply it, and draws what comes back.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/game/score_card.hpp"
#include "core/solver/turn_action.hpp"
#include "core/yams/refusal.hpp"

namespace yams::play {

using solver::CallBox;
using solver::Keep;
using solver::Score;
using solver::Strike;

// Enter real dice, in place of any that were entered for this turn.
struct Enter {
  Dice dice;

  bool operator==(const Enter&) const = default;
};

// Change an earlier turn of real dice.
struct Correct {
  int turn;  // Its index in Game::turns.
  Dice dice;
  Cell cell;
  Mark mark = Mark::Scored;

  bool operator==(const Correct&) const = default;
};

// Take back a call that no roll has followed, or else the last cell that a person filled, and all
// that was played since.
struct Undo {
  bool operator==(const Undo&) const = default;
};

// Bring back all that the last undo took.
struct Redo {
  bool operator==(const Redo&) const = default;
};

using Move = std::variant<Keep, Score, Strike, CallBox, Enter, Correct, Undo, Redo>;

// The move that a bot or a hint chose.
inline Move moveOf(const solver::Action& action) {
  return std::visit([](const auto& chosen) -> Move { return chosen; }, action);
}

// What can be wrong with a move before the rules have their say.
enum class MoveError {
  NotAMove,
  TakesNoArgument,
  NotFaces,
  NoBoxNamed,
  UnknownBox,
  UnknownColumn,
  NoColumnNamed,  // And several could take the box.
  NoTurnNamed,
  NothingToRedo,
  BotWithRealDice,
};

// Why a move was not read, or not applied. The game is then as it was.
struct Refused {
  std::variant<Refusal, MoveError> reason;
  std::string typed = {};                       // The words that were not understood.
  std::optional<int> otherTurn = std::nullopt;  // The turn that stands in a correction's way.

  bool operator==(const Refused&) const = default;
};

}  // namespace yams::play
