// A moment at which a player must choose, and why one that a user describes may be impossible.
#pragma once

#include <optional>

#include "core/base/result.hpp"
#include "core/game/game.hpp"
#include "core/solver/impossible.hpp"
#include "core/solver/sheet.hpp"
#include "core/solver/turn_action.hpp"

namespace yams::solver {

inline constexpr int kMaxRerolls = kMaxRolls - 1;

struct Position {
  Sheet sheet;
  Dice dice;
  int rerolls = 0;       // How many are left.
  bool dry = false;      // A reroll threw all five dice.
  bool trusted = false;  // Real dice, which no column refuses.
  std::optional<Cell> called = std::nullopt;

  bool operator==(const Position&) const = default;
};

std::optional<Impossible> whyImpossible(const Rules& rules, const Position& position);

// For an action that scores or strikes, in any open cell.
std::optional<Ending> endingOf(const Rules& rules, const Position& position, const Action& action);

// For a hand that has dice.
Position positionOf(const Sheet& sheet, const Hand& hand, std::optional<Cell> called = {});

// The choice before the player whose turn it is, unless the game is over or has no dice yet.
Result<Position, Refusal> positionOf(const Game& game);

}  // namespace yams::solver
