// From a JSON value to a rule set. The value is untrusted: a whole file, or part of a record.
#pragma once

#include <cstddef>
#include <optional>

#include "core/record/fields.hpp"
#include "core/rules/rules.hpp"

namespace yams::record {

// The value of `format` that we write in rules, and the highest that we read.
inline constexpr int kRulesFormat = 1;

// Of a name, a label or an id, in characters.
inline constexpr std::size_t kLongestRulesText = 100;

// Nothing where it adds a refusal, and where the value is cut off, which is the caller's to say.
std::optional<Rules> cleanRules(FieldReader& reader, Value value);

}  // namespace yams::record
