// Rule sets as JSON, without what goes without saying. It reads back equal.
#pragma once

#include <string>

#include "core/base/json.hpp"
#include "core/rules/rules.hpp"

namespace yams::record {

Json boxJson(const BoxDefinition& box);
Json rulesJson(const Rules& rules);

// A preset's id, or else the rules themselves.
Json idOrJson(const Rules& rules);

// A file to edit, with a line for each box and column.
std::string writeRules(const Rules& rules);

}  // namespace yams::record
