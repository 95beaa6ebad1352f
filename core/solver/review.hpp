// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/solver/advice.hpp"
#include "core/solver/grade.hpp"

namespace yams::solver {

using released::solver::costliest;
using released::solver::Decision;
using released::solver::DecisionRef;
using released::solver::decisionsOf;
using released::solver::gradeCounts;
using released::solver::judge;
using released::solver::PlayerReview;
using released::solver::Review;
using released::solver::review;
using released::solver::TurnReview;

}  // namespace yams::solver
