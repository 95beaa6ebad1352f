// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/solver/action.hpp"
#include "core/solver/position.hpp"
#include "core/solver/table.hpp"

namespace yams::solver {

using released::solver::advise;
using released::solver::kMaxRerolls;
using released::solver::kTolerance;
using released::solver::Option;
using released::solver::TurnValues;

}  // namespace yams::solver
