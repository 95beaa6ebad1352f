// Goes through all the games of a database, and tells the intact from the damaged.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "native_cli/server/store/sqlite.hpp"

namespace yams::server {

// A row of the table. Its views last for the time of the visit.
struct GameRow {
  std::int64_t row;
  std::string_view id;
  std::string_view digest;
  std::string_view storedAt;
  std::string_view upload;
  std::string_view clean;
};

using VisitGame = std::function<void(const GameRow&)>;

// By id, the digest that each upload had, or nothing where that is lost too.
using DamagedGames = std::map<std::string, std::string>;

// Whether the pages and the indexes are right. SQLite would not see a changed byte within a game.
bool hasSoundStructure(sqlite::Database& database);

// Visits each game whose upload matches its digest. The structure must be sound.
DamagedGames scanGames(sqlite::Database& database, const VisitGame& visit);

// The same where it is not. Each id and digest stands in the table and in an index, so what one has
// lost is taken from the other.
DamagedGames salvageGames(sqlite::Database& database, const VisitGame& visit);

}  // namespace yams::server
