// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/record/record.hpp"

namespace yams::record {

using released::record::Cause;
using released::record::Finding;
using released::record::idOf;

}  // namespace yams::record
