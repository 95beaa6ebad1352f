#pragma once

#include <string>
#include <string_view>

namespace yams::cli {

// The nearest ASCII text that takes as many columns: "Léa ─●" gives "Lea -o".
std::string toAscii(std::string_view text);

}  // namespace yams::cli
