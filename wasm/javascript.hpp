// What the module asks of the JavaScript around it, rather than carry the code and the tables.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams::wasm {

// The module's NameKey: see core/base/name_key.hpp.
std::string nameKey(std::string_view name);

std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

}  // namespace yams::wasm
