// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/solver.hpp"
#include "core/yams/game.hpp"

namespace yams::solver {

using released::solver::Position;
using released::solver::positionOf;
using released::solver::whyImpossible;

}  // namespace yams::solver
