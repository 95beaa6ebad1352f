// A moment at which a player must choose, and why one that a user describes may be impossible.
#pragma once

#include <optional>

#include "core/base/result.hpp"
#include "core/yams/game.hpp"

namespace yams::solver {

struct Position {
  CardState card;
  Dice dice;
  int rerolls = 0;  // How many are left.

  bool operator==(const Position&) const = default;
};

enum class Impossible {
  NoOpenBox,
  BoxNotOnCard,
  NotFiveDice,
  RerollsOutOfRange,
  UpperCannotOccur,  // The filled upper boxes cannot add up to the subtotal.
  RulesHaveNoExtra,
  ExtraBeforeItsBox,  // The extra is armed while the five-alike box is still open.
};

std::optional<Impossible> whyImpossible(const RuleSet& rules, const Position& position);

// The choice before the player whose turn it is, unless the game is over or has no dice yet.
Result<Position, Refusal> positionOf(const Game& game);

}  // namespace yams::solver
