#include "core/base/json.hpp"

#include <nlohmann/json.hpp>

namespace yams {

std::string toLine(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace yams
