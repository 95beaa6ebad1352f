#pragma once

namespace yams {

// Why a move is not allowed. A refused move changes nothing.
enum class Refusal {
  GameOver,
  NotFiveDice,
  NotRolledYet,
  AlreadyRolled,
  NoRollsLeft,
  KeptDiceAbsent,
  KeptAllDice,
  KeptDiceChanged,
  BoxNotOnCard,
  BoxFilled,
  JokerNeedsUpperBox,
  JokerNeedsLowerBox,
  NothingToUndo,
  NoSuchTurn,
  DiceAreReal,
  DiceAreSeeded,
  NotNextFromTop,
  NotNextFromBottom,
  NotFirstRoll,
  NotDry,
  NotCalled,
  OtherBoxCalled,
  NotACalledColumn,
  CallTooLate,
  CallWithRealDice,
  BoxTakesDice,       // So it cannot be struck.
  OtherBoxTakesDice,  // Nor can this one, in a `dry` or `called` column.
  ScoreNotPossible,   // No dice give it in that cell.
  JokerNeedsDice,     // Only a joker gives it.
};

}  // namespace yams
