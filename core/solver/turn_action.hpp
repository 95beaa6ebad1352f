// What a player can do with the dice on the table.
#pragma once

#include <variant>

#include "core/rules/box.hpp"
#include "core/yams/dice.hpp"

namespace yams::solver {

// Keep these dice, none to four of them, and roll the others.
struct Keep {
  Dice dice;

  bool operator==(const Keep&) const = default;
};

// Write the dice in this cell, which ends the turn.
struct Score {
  Cell cell;

  bool operator==(const Score&) const = default;
};

// Give up a cell whose column refuses the dice, or any cell with real dice.
struct Strike {
  Cell cell;

  bool operator==(const Strike&) const = default;
};

// After the first roll, bind the turn to end in this cell of a `called` column.
struct CallBox {
  Cell cell;

  bool operator==(const CallBox&) const = default;
};

using Action = std::variant<Keep, Score, Strike, CallBox>;

}  // namespace yams::solver
