#pragma once

#include <string>

#include "core/base/json.hpp"

namespace yams::record {

// A record's JSON as people like to read it: a line for each player, turn and total.
std::string layOut(const Json& record);

}  // namespace yams::record
