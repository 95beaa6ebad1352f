// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/record/report.hpp"
#include "core/released/text.hpp"

namespace yams::text {

using released::text::describe;
using released::text::firstError;
using released::text::labelOf;
using released::text::standingOf;

}  // namespace yams::text
