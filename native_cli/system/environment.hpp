// The process's environment.
#pragma once

#include <cstdlib>
#include <string_view>

namespace yams::cli {

// Empty where the variable is not set.
inline std::string_view environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace yams::cli
