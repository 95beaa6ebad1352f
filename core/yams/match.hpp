// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/yams/game.hpp"

namespace yams {

using released::Match;
using released::RefusedTurn;
using released::Setup;

}  // namespace yams
