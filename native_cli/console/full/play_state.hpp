// What the screen remembers, apart from the game. None of it is saved.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "core/play/choices.hpp"
#include "core/solver/turn_advice.hpp"
#include "native_cli/console/full/menu.hpp"

namespace yams::cli {

enum class Overlay { None, Help, ConfirmZero, ConfirmStrike, ConfirmUndo, SaveNews };

// The screen shows one turn: the one under way, or an earlier one while it is corrected.
struct PlayState {
  std::optional<int> correcting = {};  // That earlier turn.
  Seat seat = 0;
  Dice dice = {};                             // Sorted once there are five; as typed until then.
  std::bitset<kDiceCount> kept = {};          // By place among those dice.
  std::vector<play::BoxChoice> choices = {};  // None while real dice are half typed.
  std::optional<Cell> cursor = {};            // One of the choices.
  Box row = {};  // The line that was last chosen. The cursor stays near it from column to column.
  bool striking = false;               // Whether the cell that is chosen next is struck.
  std::optional<Seat> firstSeat = {};  // Of the cards in view. With none, they follow the turn.
  std::vector<solver::Option> hint = {};
  std::string message = {};
  bool refused = false;  // Whether the message is the reason for a refusal.
  Overlay overlay = Overlay::None;
  int helpPage = 0;  // The keys, then the rules.
  std::optional<Menu> menu = {};

  // Null while there are no choices.
  const play::BoxChoice* choiceAt(Cell cell) const;
  std::optional<Points> offer(Cell cell) const;
  bool canStrike() const;
  bool isCovered() const { return overlay != Overlay::None || menu; }

  // Whether a cell that is chosen asks for its score, since there are no dice.
  bool writes() const { return cursor && dice.empty(); }
  bool callsAtCursor() const { return cursor && !striking && choiceAt(*cursor)->callable; }

  // A card that scrolls shows the lines around it.
  Box rowInView() const { return cursor ? cursor->box : row; }
};

// The turn under way, as it is after each move.
PlayState stateOfTurn(const Match& match);

// An earlier turn, as it was played.
PlayState stateOfCorrection(const Match& match, int turn);

// The same turn with other real dice, which may be fewer than five.
PlayState withDice(const PlayState& state, const Match& match, const Dice& dice);

// During a correction, the other turn that holds this cell of the card, if one does.
std::optional<int> otherTurnIn(const Game& game, const PlayState& state, Cell cell);

// The places of some dice among those shown.
std::bitset<kDiceCount> placesOf(const Dice& part, const Dice& shown);

}  // namespace yams::cli
