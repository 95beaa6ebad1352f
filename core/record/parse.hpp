// The first step of reading: from a file's bytes, however they were saved, to a JSON document.
#pragma once

#include <optional>
#include <string_view>

#include "core/record/document.hpp"
#include "core/record/findings.hpp"

namespace yams::record {

// Nothing where a finding refuses the file. An object that is cut off is given as far as it goes.
std::optional<Document> parse(std::string_view bytes, Findings& findings);

}  // namespace yams::record
