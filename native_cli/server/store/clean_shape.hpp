// A game's clean shape, from which the four routes of the course are cut. It is stored, so that it
// does not change with the reader and no read has to verify a record.
//
// The table has no column for its checksum, which is therefore the first member of the JSON object:
// {"sha256":"...","parameters":...}. It covers the game's id too. The first release wrote none.
#pragma once

#include <string>
#include <string_view>

#include "core/record/check.hpp"

namespace yams::server {

std::string cleanShapeOf(const record::Report& report);

std::string withChecksum(std::string_view id, std::string_view clean);

enum class Checksum { Right, Wrong, Absent };

Checksum checksumOf(std::string_view id, std::string_view storedClean);

}  // namespace yams::server
