// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/record.hpp"
#include "core/yams/match.hpp"

namespace yams::record {

using released::record::ClaimedRound;
using released::record::ClaimedTurn;
using released::record::PendingTurn;
using released::record::Record;

}  // namespace yams::record
