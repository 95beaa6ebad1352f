// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/solver.hpp"
#include "core/yams/rule_set.hpp"

namespace yams::solver {

using released::solver::Table;
using released::solver::UpperStates;

}  // namespace yams::solver
