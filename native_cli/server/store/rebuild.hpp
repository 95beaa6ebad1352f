#pragma once

#include <filesystem>

namespace yams::server {

// Replaces a database whose structure is damaged with a new one that has its intact games. A
// damaged game keeps its id and its digest, so that uploading it again mends it.
//
// Returns the name under which the old file is kept. It throws an sqlite::Error or a
// std::system_error, and leaves the old file in place, where there is no room or another program
// has it open.
std::filesystem::path rebuildDatabase(const std::filesystem::path& path);

}  // namespace yams::server
