#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace yams::cli {

// 64 bits from the system's secure random source.
std::uint64_t secureRandom();

// So many bytes from it, a multiple of 8, in lower-case hexadecimal.
std::string secureHex(std::size_t bytes);

}  // namespace yams::cli
