// The rule sets that have an id.
#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/rules.hpp"

namespace yams {

// The three first ones, then the others.
std::span<const Rules> presets();

// Null if there is none.
const Rules* preset(std::string_view id);

// The preset that this describes, or else new rules. A preset is known even where its name and
// labels are left out, its name is spelt another way, or its patterns come in another order.
Rules rulesFrom(Definition definition);

// For patterns that stand in the source, and so are right.
std::vector<Pattern> anyOf(std::initializer_list<std::string_view> texts);

}  // namespace yams
