// One connection that reads games. It throws an sqlite::Error rather than give damaged bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "native_cli/server/store/part.hpp"
#include "native_cli/server/store/sqlite.hpp"
#include "native_cli/server/store/startup_check.hpp"
#include "native_cli/server/store/table_log.hpp"

namespace yams::server {

class GameReader {
 public:
  GameReader(sqlite::Database database, const RowsById& salvagedRows);

  // These two give none for an unknown game. The clean shape is as stored, for the caller to check.
  std::optional<std::string> upload(std::string_view id);
  std::optional<std::string> uncheckedCleanShape(std::string_view id);

  // None where the clean shape has no such part.
  std::optional<std::string> cut(std::string_view clean, const Part& part);

  // Copies as much of a part as fits, from an offset to the end of its block. It is 0 where the
  // game has been removed.
  std::size_t copy(const Location& location, std::size_t offset, std::span<char> target);

  void ping();

  TableLogReader& tables() { return tables_; }

 private:
  template <class Read>
  auto readRow(std::string_view id, sqlite::Statement& select, Read read);

  sqlite::Database database_;
  const RowsById& salvagedRows_;
  TableLogReader tables_{database_};
  sqlite::Statement rowOfId_{database_, "SELECT rowid FROM games WHERE id = ?1"};
  sqlite::Statement id_{database_, "SELECT id, rowid FROM games WHERE rowid = ?1"};
  sqlite::Statement upload_{database_, "SELECT id, sha256, upload FROM games WHERE rowid = ?1"};
  sqlite::Statement clean_{database_, "SELECT id, clean FROM games WHERE rowid = ?1"};
  sqlite::Statement cut_{database_, "SELECT ?1 -> ?2"};
  sqlite::Statement ping_{database_, "SELECT 1 FROM sqlite_schema"};
};

// For a part that has been checked, and stands at `start` in its column.
Location locate(std::string_view id, const Part& part, std::size_t start, std::string_view bytes);

}  // namespace yams::server
