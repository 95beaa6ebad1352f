// The results of a simulation, as `yams simulate --json` prints them.
#pragma once

#include "core/analysis/simulation.hpp"
#include "core/base/json.hpp"

namespace yams::view {

// A margin is half of a 95% confidence interval, or null where there are too few games for one.
Json simulationView(const Rules& rules, const solver::Simulation& simulation,
                    const solver::SimulationResults& results);

}  // namespace yams::view
