// What a database goes through before the server writes anything to it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "core/text/phrase.hpp"
#include "native_cli/server/store/damage_log.hpp"

namespace yams::server {

using RowsById = std::map<std::string, std::int64_t, std::less<>>;

struct CheckedDatabase {
  std::filesystem::path path;  // Absolute, without links.

  // Empty unless the structure is damaged and could not be rebuilt. These rows then stand in for
  // the index, and nothing may be written.
  RowsById salvagedRows = {};
};

// Makes the file where there is none, names the damaged games, and rebuilds a damaged structure.
// Throws a Failure, and leaves the file as it was, where it is another program's, has a newer
// schema, or is so damaged that no game is left.
CheckedDatabase checkDatabase(text::Language language, const std::filesystem::path& path,
                              DamageLog& damage);

}  // namespace yams::server
