// The one reader of rule sets from files: bytes in, rules or the reasons why there are none out.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/json.hpp"
#include "core/record/diagnosis.hpp"
#include "core/rules/rules.hpp"

namespace yams::record {

inline constexpr std::size_t kMaxRulesBytes = std::size_t{64} << 10;

struct RulesReport {
  std::optional<Rules> rules;
  // With rules, the warnings. Without, the first errors, each with its line and column unless it
  // is of the whole file.
  std::vector<Finding> findings;
};

// Reads rules in any of the forms that a record may take.
RulesReport readRules(std::string_view bytes);

// The preset with this id, or an error that lists them.
RulesReport readPreset(std::string_view id);

// Either of these, as idOrJson gives them. Its findings have no line or column.
RulesReport readIdOrJson(const Json& given);

}  // namespace yams::record
