// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/record/report.hpp"

namespace yams::record {

using released::record::claimedJson;
using released::record::diceJson;
using released::record::keepsSeed;
using released::record::write;
using released::record::writeCorrected;

}  // namespace yams::record
