// What a player can do with the dice on the table.
#pragma once

#include <variant>

#include "core/yams/box.hpp"
#include "core/yams/dice.hpp"

namespace yams::solver {

// Keep these dice, none to four of them, and roll the others.
struct Keep {
  Dice dice;

  bool operator==(const Keep&) const = default;
};

// Fill this box, which ends the turn.
struct Score {
  Box box;

  bool operator==(const Score&) const = default;
};

using Action = std::variant<Keep, Score>;

}  // namespace yams::solver
