#include "core/base/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace yams {

std::string toLine(const Json& value) {
  std::string line = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (line.find('\xC2') == std::string::npos) return line;
  // JSON lets U+0080 to U+009F through, and they drive a terminal.
  std::string escaped;
  for (const char c : line) {
    const auto byte = static_cast<unsigned char>(c);
    if (escaped.ends_with('\xC2') && byte < 0xA0) {
      escaped.pop_back();
      escaped += fmt::format("\\u{:04x}", byte);
    } else {
      escaped += c;
    }
  }
  return escaped;
}

}  // namespace yams
