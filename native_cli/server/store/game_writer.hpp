// The connection that adds, mends and removes games and tables. A failure is thrown as an
// sqlite::Error.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "native_cli/server/store/sqlite.hpp"
#include "native_cli/server/store/table_log.hpp"

namespace yams::server {

struct NewGame {
  std::string_view upload;
  std::string clean;  // The record in its clean shape.

  std::size_t bytes() const { return upload.size() + clean.size(); }
};

// The game of a table that has finished. It is stored under the table's id.
struct TableGame {
  std::string id;
  std::string text;
  std::string clean;
};

struct StoredGame {
  enum class Change { Added, Mended, None };

  std::string id;
  Change change;

  bool isNew() const { return change == Change::Added; }
};

struct StorageLimitReached : std::exception {};

class GameWriter {
 public:
  explicit GameWriter(sqlite::Database database) : database_(std::move(database)) {}

  // Stores all or none. When it returns, they are on the disk. A game that is there already keeps
  // its id, and is mended if it is damaged. A new one that would take the database past `maxBytes`,
  // unless that is 0, throws StorageLimitReached.
  std::vector<StoredGame> add(std::span<const NewGame> games, std::int64_t maxBytes);

  // All or none, and on the disk when it returns. No limit keeps a game under way from its end.
  void addToTables(std::span<const TableEvent> events, std::span<const TableGame> games);
  void removeOldTables(WallTime ifOpen, WallTime ifBegun) { tables_.removeOlder(ifOpen, ifBegun); }

  std::int64_t usedBytes();

  // Removes all or none, and returns the ids that were there.
  std::set<std::string> remove(const std::set<std::string>& ids);

  // Gives the room of removed games back to the disk, and clears them from the log.
  void shrink();

 private:
  std::optional<std::int64_t> rowOf(const std::string& digest);
  StoredGame insert(const NewGame& game, const std::string& digest);
  StoredGame mendIfDamaged(std::int64_t row, const NewGame& game, const std::string& digest);

  sqlite::Database database_;
  TableLogWriter tables_{database_};
  sqlite::Statement rowOfDigest_{database_, "SELECT rowid FROM games WHERE sha256 = ?1"};
  sqlite::Statement game_{database_,
                          "SELECT id, sha256, upload, clean FROM games AS game "
                          "WHERE rowid = ?1 AND (SELECT rowid FROM games WHERE id = game.id) = ?1"};
  sqlite::Statement insert_{database_,
                            "INSERT INTO games (id, sha256, upload, clean) VALUES (?1, ?2, ?3, ?4) "
                            "ON CONFLICT (id) DO NOTHING"};
  sqlite::Statement mend_{database_, "UPDATE games SET upload = ?2, clean = ?3 WHERE rowid = ?1"};
  // The row's own id is compared too, since a damaged index can lead to another game.
  sqlite::Statement remove_{
      database_,
      "DELETE FROM games WHERE rowid = (SELECT rowid FROM games WHERE id = ?1) AND +id = ?1"};
};

}  // namespace yams::server
