// A table is stored as the log of its events, one small row each, so that a move writes one page.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "native_cli/server/store/sqlite.hpp"

namespace yams::server {

using WallTime = std::chrono::time_point<std::chrono::system_clock, std::chrono::milliseconds>;

inline constexpr const char* kTableLogSchema = R"(CREATE TABLE table_events (
  id TEXT NOT NULL,
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  begun INTEGER NOT NULL,
  event TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (id, number)
) STRICT, WITHOUT ROWID)";

struct TableEvent {
  std::string id;       // Of the table.
  std::int64_t number;  // From 0.
  WallTime at;
  bool begun;  // Whether the table is no longer open, after this event.
  std::string json;
};

class TableLogReader {
 public:
  explicit TableLogReader(sqlite::Database& database) : database_(database) {}

  // In order. It throws rather than give a damaged event.
  std::vector<TableEvent> eventsFrom(std::string_view id, std::int64_t firstNumber);

 private:
  sqlite::Database& database_;
  std::optional<sqlite::Statement> select_;  // A database that had no room to migrate has no log.
};

// Each of these is part of the caller's transaction.
class TableLogWriter {
 public:
  explicit TableLogWriter(sqlite::Database& database) : database_(database) {}

  void add(const TableEvent& event);

  // False where there was no such table.
  bool remove(std::string_view id);

  // Removes the tables whose last event is before the time for their kind.
  void removeOlder(WallTime ifOpen, WallTime ifBegun);

  // Copies all that can still be read of a damaged database's log.
  void salvage(sqlite::Database& damaged);

 private:
  sqlite::Database& database_;
  sqlite::Statement insert_{database_, "INSERT INTO table_events VALUES (?1, ?2, ?3, ?4, ?5, ?6)"};
};

}  // namespace yams::server
