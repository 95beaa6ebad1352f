#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "core/text/phrase.hpp"

namespace yams::server {

// Removes games from a database that a server may be using, and returns the ids that it had. By
// then the server no longer serves them. Throws a Failure.
std::set<std::string> removeGames(text::Language language, const std::filesystem::path& path,
                                  const std::set<std::string>& ids);

}  // namespace yams::server
