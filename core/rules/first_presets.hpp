// The three rule sets that record format 1 names by their id: `yams`, `yahtzee` and `yatzy`.
#pragma once

#include <span>
#include <string_view>

#include "core/rules/rules.hpp"

namespace yams {

std::span<const Rules> firstPresets();

// `yams`, which is the default.
const Rules& yamsRules();

// Null if it is none of the three.
const Rules* firstPreset(std::string_view id);
const Rules* firstPreset(const Rules& sameContent);

}  // namespace yams
