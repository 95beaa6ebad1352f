// Each player's chance to win, turn by turn, if all played for the best expected score from there.
//
// A card's points to come have an exact distribution once few boxes are open. Before that, theirs
// is that of kPlayouts endings by the expert, moved so that its mean is the exact one.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "core/solver/worth.hpp"

namespace yams::solver {

inline constexpr int kPlayouts = 250;

// By seat. They add up to 1: players who tie share the win.
using WinChances = std::vector<double>;

// Before the first turn, then after each. The same game always gives the same figures.
std::vector<WinChances> winChances(const Worth& worth, const Game& game);

}  // namespace yams::solver
