// What the reader of rules found, in words that are safe to print.
#pragma once

#include <string>

#include "core/record/diagnosis.hpp"
#include "core/text/language.hpp"

namespace yams::text {

// "Two boxes have the id "full"."
std::string reasonOf(Language language, const record::Finding& finding);

// The same after its place: "Line 6, column 6 (/boxes/2/id): Two boxes have the id "full"."
std::string placedReasonOf(Language language, const record::Finding& finding);

}  // namespace yams::text
