#pragma once

#include <string>

#include "core/rules/rules.hpp"
#include "core/text/language.hpp"

namespace yams::cli {

// The preset with this id, or else the rules in the file at this path. What was read leniently is
// said on standard error. Throws a Failure that gives each error's place.
Rules rulesNamed(text::Language language, const std::string& idOrPath);

}  // namespace yams::cli
