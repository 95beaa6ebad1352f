#include "core/bots/champion.hpp"

#include <utility>

namespace yams::solver {

std::optional<Goal> championGoal(const WinModel& model, const Scoreboard& board) {
  std::optional<Goal> chance = model.workedOut(board);
  // A learned sheet is mostly long, and little of it is worked out. On a short one, a bell curve
  // wins no more than playing for points.
  if (!chance && !model.worth().isExact()) chance = model.estimated(board);
  if (!chance) return std::nullopt;
  return [chance = *std::move(chance), points = model.pointsForAWin()](const Ending& ending,
                                                                       double expected) {
    return points * chance(ending, expected) + expected;
  };
}

}  // namespace yams::solver
