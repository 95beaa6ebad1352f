#pragma once

#include <string>

namespace yams::cli {

// Lines of half blocks, black on white whatever the terminal's colours. Empty where the terminal
// cannot show that.
std::string qrCodeOf(const std::string& link);

}  // namespace yams::cli
