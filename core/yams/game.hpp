// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/yams/score_card.hpp"

namespace yams {

using released::Game;
using released::refusalOf;
using released::Turn;

}  // namespace yams
