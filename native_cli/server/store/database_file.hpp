// The schema, and the checks that a file passes before anything is written to it.
#pragma once

#include <filesystem>

#include "core/text/phrase.hpp"
#include "native_cli/server/store/sqlite.hpp"

namespace yams::server {

inline constexpr int kSchemaVersion = 1;

struct DatabaseFile {
  std::filesystem::path path;  // Absolute.
  sqlite::Database writer;
};

// Makes the file where there is none. Throws a Failure, and leaves the file as it was, where it is
// damaged, another program's, or of a newer schema.
DatabaseFile openDatabase(text::Language language, const std::filesystem::path& path);

}  // namespace yams::server
