// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/released/text.hpp"
#include "core/yams/score_card.hpp"

namespace yams::text {

using released::text::describe;
using released::text::displayNames;
using released::text::labelOf;
using released::text::listOf;
using released::text::nameOf;
using released::text::outcome;
using released::text::summaryOf;
using yams::kLongestName;

}  // namespace yams::text
