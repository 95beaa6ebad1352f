// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/game.hpp"
#include "core/yams/rule_set.hpp"

namespace yams {

using released::ranking;
using released::ScoreCard;
using released::winners;

}  // namespace yams
