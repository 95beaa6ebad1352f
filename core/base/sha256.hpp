// SHA-256 (FIPS 180-4). It is the core's own, so that a caller of `check` links no other library.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yams {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256Of(std::string_view bytes);

}  // namespace yams
