// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/rule_set.hpp"

namespace yams {

using released::Box;
using released::boxNamed;
using released::BoxSet;
using released::boxWithId;
using released::faceOf;
using released::idOf;
using released::indexOf;
using released::isUpper;
using released::kBoxCount;
using released::upperBox;

}  // namespace yams
