// What players type in a language that only a catalogue knows. core/play reads English and French.
#pragma once

#include <string>
#include <string_view>

#include "core/rules/rules.hpp"

namespace yams::text {

// "keep" for "behalten". Any other word stays as it is.
std::string_view englishWord(std::string_view typed);

// "score petite" for "eintragen Kleine Straße".
std::string englishLine(const Rules& rules, std::string_view typed);

}  // namespace yams::text
