#pragma once

#include <string>

namespace yams::cli {

// YYYY-MM-DD, in the machine's time zone.
std::string today();

}  // namespace yams::cli
