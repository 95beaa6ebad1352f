// Base64 (RFC 4648), which carries a record's exact bytes in an exported page.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams::cli {

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace yams::cli
