// The rule that a record's writer followed in scoring turns, in place of the right one.
#pragma once

#include <vector>

#include "core/record/check.hpp"

namespace yams::record {

// The report must hold a record. With `underOtherRules`, another preset accounts for all its
// errors, so only the differences that are well known are named.
std::vector<Cause> scoreCauses(const Report& report, bool underOtherRules);

}  // namespace yams::record
