#pragma once

#include <cstdint>

namespace yams::cli {

// 64 bits from the system's secure random source.
std::uint64_t secureRandom();

}  // namespace yams::cli
