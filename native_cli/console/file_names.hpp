// Names for records.
#pragma once

#include "core/yams/match.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

// "yams-2026-12-24-lea-basile.json". It is short, and safe in any shell and file system.
Path defaultFileName(const Setup& setup);

// Creates "game.json", or else "game-2.json" and so on: never over a file that is there.
Result<Path, std::error_code> createUnderFreeName(const Path& wanted, std::string_view bytes);

// "game.json" and "-old" give "game-old.json".
Path withSuffix(const Path& path, std::string_view suffix);

}  // namespace yams::cli
