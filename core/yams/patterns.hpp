// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/patterns.hpp"

namespace yams::pattern {

using released::pattern::alike;
using released::pattern::anything;
using released::pattern::face;
using released::pattern::fullHouse;
using released::pattern::Pattern;
using released::pattern::run;
using released::pattern::twoPairs;

}  // namespace yams::pattern
