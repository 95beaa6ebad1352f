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
};

}  // namespace yams
