// The lower boxes that families' sheets have, to make new rules from.
#pragma once

#include <vector>

#include "core/rules/definition.hpp"
#include "core/text/language.hpp"

namespace yams::text {

// Each is the least sheet that has one such box; Plus and Moins come together, with their spread.
// A box whose id has no translated label gets one in this language.
std::vector<Definition> usualBoxes(Language language);

}  // namespace yams::text
