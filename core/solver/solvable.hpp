// Which rules the exact table can solve. Hints, bots and the review exist for those alone.
#pragma once

#include "core/rules/rules.hpp"

namespace yams::solver {

// Each lower box doubles the table.
inline constexpr int kMaxSolvedBoxes = 15;

// Each subtotal below the bonus gets one bit of a word.
inline constexpr int kMaxSolvedBonusAt = 64;

// Beyond it, rounding could decide ties, and the champion's forecasts would take seconds.
inline constexpr int kMaxSolvedPoints = 100;

inline bool isSolvable(const Rules& rules) {
  const Bonus bonus = rules.bonus().value_or(Bonus{.at = 0, .points = 0});
  for (const Box box : rules.boxes()) {
    if (rules[box].points > kMaxSolvedPoints) return false;
  }
  return rules.hasOneFreeColumn() && rules.spread() == Spread::None &&
         rules.boxSet().size() <= kMaxSolvedBoxes && !bonus.grows &&
         bonus.at <= kMaxSolvedBonusAt && bonus.points <= kMaxSolvedPoints &&
         (!rules.joker() || rules.joker()->extra <= kMaxSolvedPoints);
}

}  // namespace yams::solver
