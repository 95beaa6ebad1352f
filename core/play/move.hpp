// All that a player can do to a game, and why it may be refused. Each front end turns its input
// into a Move, has a LiveGame apply it, and draws what comes back.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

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

// End a turn of real dice with its score alone.
struct Write {
  Cell cell;
  int score;

  bool operator==(const Write&) const = default;
};

// Change an earlier turn of real dice. It has dice, or a score, or neither if it is struck.
struct Correct {
  int turn;  // Its index in Game::turns.
  Dice dice;
  Cell cell;
  Mark mark = Mark::Scored;
  std::optional<int> score = std::nullopt;
  std::optional<Seat> seat = std::nullopt;  // Whose turn it was, if another player's.
  bool swap = false;  // A turn that has filled the cell takes this one's place.

  bool operator==(const Correct&) const = default;
};

// Begin a correction. The next Enter, Score, Strike or Write is that turn's.
struct Reopen {
  int turn;

  bool operator==(const Reopen&) const = default;
};

// One player's two turns exchange their cells, and two players' turns their players.
struct Swap {
  int turn;
  int other;

  bool operator==(const Swap&) const = default;
};

struct Erase {
  int turn;

  bool operator==(const Erase&) const = default;
};

struct Rename {
  Seat seat;
  std::string name;

  bool operator==(const Rename&) const = default;
};

// Sit down last, and play at once until level with the others.
struct Join {
  std::string name;

  bool operator==(const Join&) const = default;
};

struct Leave {
  Seat seat;

  bool operator==(const Leave&) const = default;
};

// Be away, until Back or until nobody else has a turn left.
struct Skip {
  std::optional<Seat> seat = std::nullopt;  // By default, whose turn it is.

  bool operator==(const Skip&) const = default;
};

// For one who is away or has left.
struct Back {
  Seat seat;

  bool operator==(const Back&) const = default;
};

// End the game early.
struct Finish {
  bool operator==(const Finish&) const = default;
};

// Take back a call that no roll has followed, a correction, a change of players, or else the last
// cell that a person filled, and all that was played since.
struct Undo {
  bool operator==(const Undo&) const = default;
};

// Bring back all that the last undo took.
struct Redo {
  bool operator==(const Redo&) const = default;
};

// Be told the best moves, by a hint or a warning. It changes nothing but who has been helped.
struct TakeHint {
  bool operator==(const TakeHint&) const = default;
};

using Move = std::variant<Keep, Score, Strike, CallBox, Enter, Write, Correct, Reopen, Swap, Erase,
                          Rename, Join, Leave, Skip, Back, Finish, Undo, Redo, TakeHint>;

// The move that a bot or a hint chose.
inline Move moveOf(const solver::Action& action) {
  return std::visit([](const auto& chosen) -> Move { return chosen; }, action);
}

// The other way. None for a move that is no choice of a turn.
inline std::optional<solver::Action> actionOf(const Move& move) {
  if (const auto* keep = std::get_if<Keep>(&move)) return *keep;
  if (const auto* score = std::get_if<Score>(&move)) return *score;
  if (const auto* strike = std::get_if<Strike>(&move)) return *strike;
  if (const auto* call = std::get_if<CallBox>(&move)) return *call;
  return std::nullopt;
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
  NeedsRealDice,
  NoScoreGiven,
  BoxEmpty,  // So it has no turn to mend.
  NoSecondTurn,
  NoPlayerNamed,
  UnknownPlayer,
  NoNameGiven,
  NameInUse,
  NameTooLong,
  TableFull,
  HasLeft,
  IsAway,
  IsPresent,
  CardFull,
  NobodyElse,  // Has a turn left.
  NotAtATable,
  NotInDailyGame,
  ByServer,  // A table's server refused it, in the words of `typed`.
};

// Why a move was not read, or not applied. The game is then as it was.
struct Refused {
  std::variant<Refusal, MoveError> reason;
  std::string typed = {};                       // The words that were not understood.
  std::optional<int> otherTurn = std::nullopt;  // The turn that stands in a correction's way.
  std::vector<int> scores = {};  // What the cell can hold, where it was given another score.

  bool operator==(const Refused&) const = default;
};

}  // namespace yams::play
