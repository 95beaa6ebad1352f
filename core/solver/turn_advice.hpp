// Every action of a position, ranked, with what each costs against the best.
#pragma once

#include <vector>

#include "core/solver/turn_plan.hpp"

namespace yams::solver {

// For a position that is possible. Best first, and ties in the order of TurnPlan::options, so the
// first is TurnPlan::best.
std::vector<Option> advise(const TurnPlan& plan, const Position& position);
std::vector<Option> advise(const Worth& worth, const Position& position);

}  // namespace yams::solver
