// Numbers and dice written as text, in the forms that have one meaning.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/yams/dice.hpp"

namespace yams::record {

// "12" for " 12", "+12", "12.0", "12,00" or "1.2e1", to be parsed. Nothing where it has a fraction.
std::optional<std::string> wholeDigits(std::string_view text);

std::optional<int> wholeNumber(std::string_view text);

// "33555", "3 3 5 5 5", "3-3-5-5-5" or "[3; 3; 5; 5; 5]".
std::optional<Dice> diceIn(std::string_view text);

}  // namespace yams::record
