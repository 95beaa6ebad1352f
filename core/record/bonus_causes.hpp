// The rule that a record's writer followed for the bonus, in place of the right one.
#pragma once

#include <vector>

#include "core/record/check.hpp"

namespace yams::record {

// As scoreCauses. A bonus that follows from the file's own wrong scores has no cause of its own.
std::vector<Cause> bonusCauses(const Report& report, bool underOtherRules);

}  // namespace yams::record
