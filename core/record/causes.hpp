// Looks for the mistakes of a program that lie behind many errors in its records.
#pragma once

#include <vector>

#include "core/record/check.hpp"
#include "core/record/document.hpp"

namespace yams::record {

// The report must hold the record that was read from this document.
std::vector<Cause> findCauses(const Document& document, const Report& report);

}  // namespace yams::record
