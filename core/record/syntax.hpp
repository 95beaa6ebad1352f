// Says where and why a text stops being JSON.
#pragma once

#include <string_view>

#include "core/record/diagnosis.hpp"
#include "core/record/document.hpp"

namespace yams::record {

Finding diagnose(std::string_view text, const Document& document);

}  // namespace yams::record
