// The passes of passes.hpp for a single turn, each compiled once and for speed.
#pragma once

#include "core/solver/endings.hpp"

namespace yams::solver::turn {

void choose(const Endings& endings, const float* worths, float* nodes, Throw thrown);
void averageKeeps(float* nodes);
void averageKeeps(Lanes<4>* nodes);
void chooseKeeps(float* nodes);
void chooseKeeps(Lanes<4>* nodes);
float averageRolls(float* nodes);

}  // namespace yams::solver::turn
