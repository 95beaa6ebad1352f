// A moment at which a player must choose, and why one that a user describes may be impossible.
#pragma once

#include <optional>

#include "core/base/result.hpp"
#include "core/game/game.hpp"
#include "core/solver/impossible.hpp"

namespace yams::solver {

struct Position {
  CardState card;
  Dice dice;
  int rerolls = 0;  // How many are left.

  bool operator==(const Position&) const = default;
};

std::optional<Impossible> whyImpossible(const Rules& rules, const Position& position);

// The choice before the player whose turn it is, unless the game is over, has no dice yet, or has
// rules that the table cannot solve.
Result<Position, Refusal> positionOf(const Game& game);

}  // namespace yams::solver
