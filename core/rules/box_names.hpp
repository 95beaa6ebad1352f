// How users and programs name a box or a cell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/rules/rules.hpp"

namespace yams {

// The id of a well-known box, from its French or English name in any case, accents, spacing or
// punctuation.
std::optional<std::string_view> usualIdNamed(std::string_view name);

// The box of this card that an id, a label, a usual name or a line number from 1 stands for.
std::optional<Box> findBox(const Rules& rules, std::string_view nameOrLine);

// "full" where the card has one column, and "full@2" where it has several.
std::string keyOf(const Rules& rules, Cell cell);

}  // namespace yams
