// From the released reports to the live ones. For the adapters' own sources only.
#pragma once

#include "core/record/check.hpp"
#include "core/released/record.hpp"

namespace yams::released::record {

// Those of its record, or else the default ones.
const RuleSet& rulesOf(const Report& report);

yams::record::Finding liveFinding(const RuleSet& rules, const Finding& finding);
yams::record::Report liveReport(const Report& report);

}  // namespace yams::released::record
