// Base64 (RFC 4648), which carries a file's exact bytes through JSON and HTML.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams {

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace yams
