// The player who plays to win.
#pragma once

#include <optional>

#include "core/bots/win_model.hpp"

namespace yams::solver {

// Its goal in the turn under way: the chance to win, with the expected score to break ties. It must
// not outlive the model. None where the expected score alone is the goal.
std::optional<Goal> championGoal(const WinModel& model, const Scoreboard& board);

}  // namespace yams::solver
