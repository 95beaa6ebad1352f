// The main reason for an action. core/text/reason_text.hpp makes a sentence of it.
#pragma once

#include <optional>
#include <variant>

#include "core/analysis/odds.hpp"

namespace yams::solver {

// It ends the turn with points in this cell, so often.
struct MakesBox {
  Cell cell;
  double chance;
};

// It leaves a better chance of the bonus than the other action.
struct HelpsBonus {
  double chance;
  double otherChance;
};

// What these dice are worth in a cell, and what the cell is worth if it stays open. Both are over
// striking it, and count what it does for a bonus or a spread.
struct NowOrLater {
  Cell cell;
  double now;
  double later;
};

// No cell that is still open can take points in this turn.
struct NothingToMake {};

using MoveReason = std::variant<MakesBox, HelpsBonus, NowOrLater, NothingToMake>;

// Why to take `action` in a position of the odds' sheet, and not `other`, which is no better.
MoveReason reasonFor(const TurnOdds& odds, const Position& position, const Action& action,
                     const std::optional<Action>& other);

}  // namespace yams::solver
