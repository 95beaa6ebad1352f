// Each player's chance to win, turn by turn. It is exact where the model of winning is, and else
// takes all to play for the best expected score from there.
//
// A card's points to come are worked out once few boxes are open. Before that, with an exact table,
// their distribution is that of kPlayouts endings by the expert, moved so that its mean is the
// exact one. With a learned worth it is a bell curve: such a game is long, and its turns are slow
// to plan.
#pragma once

#include <vector>

#include "core/analysis/final_score.hpp"
#include "core/bots/bots.hpp"

namespace yams::solver {

inline constexpr int kPlayouts = 250;

// Before the first turn, then after each. The same game always gives the same figures. A player who
// left has no chance from their last turn on, and a game that is over ends on its result.
std::vector<WinChances> winChances(const Bots& bots, const Game& game);

}  // namespace yams::solver
