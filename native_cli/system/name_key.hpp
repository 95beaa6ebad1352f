#pragma once

#include <string>
#include <string_view>

namespace yams::cli {

// The program's NameKey: see core/base/name_key.hpp.
std::string nameKey(std::string_view name);

}  // namespace yams::cli
