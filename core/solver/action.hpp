// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/solver.hpp"
#include "core/yams/box.hpp"

namespace yams::solver {

using released::solver::Action;
using released::solver::Keep;
using released::solver::Score;

}  // namespace yams::solver
