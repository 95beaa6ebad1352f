// The ids that a rule set may give to its lower boxes.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yams {

// Not empty, and of a to z, 0 to 9 and _ alone.
bool isBoxId(std::string_view text);

// "nombre1" to "nombre6", which every card has.
bool isUpperBoxId(std::string_view text);

// "moins_de_8" for "Moins de 8", or "moins_de_8_2" where that is taken.
std::string newBoxId(std::string_view label, std::span<const std::string> taken);

}  // namespace yams
