#pragma once

#include <string_view>

namespace yams {

// The release, such as "1.0.0".
std::string_view version();

}  // namespace yams
