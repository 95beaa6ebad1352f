// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/solver/advice.hpp"
#include "core/yams/match.hpp"

namespace yams::solver {

using released::solver::Bots;
using released::solver::play;

}  // namespace yams::solver
