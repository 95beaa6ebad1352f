// The JSON type, declared only: <nlohmann/json.hpp> is slow to compile, so headers leave it out.
#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

namespace yams {

// Keys keep their order, since people read what we write.
using Json = nlohmann::ordered_json;

// One line of JSON, safe to print. Bytes that are not UTF-8, as in some file names, become U+FFFD.
std::string toLine(const Json& value);

}  // namespace yams
