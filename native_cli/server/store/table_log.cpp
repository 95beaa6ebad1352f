#include "native_cli/server/store/table_log.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

namespace yams::server {
namespace {

constexpr const char* kAllEvents =
    "SELECT id, number, at, begun, event, checksum FROM table_events";

std::int64_t millisecondsOf(WallTime time) { return time.time_since_epoch().count(); }

std::int64_t crcOf(const TableEvent& event) {
  const std::string all = fmt::format("{} {} {} {:d} {}", event.id, event.number,
                                      millisecondsOf(event.at), event.begun, event.json);
  return static_cast<std::int64_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(all.data()), all.size()));
}

std::optional<TableEvent> intactEventOf(const sqlite::Rows& rows) {
  TableEvent event{std::string(rows[0]), rows.integer(1),
                   WallTime(std::chrono::milliseconds(rows.integer(2))), rows.integer(3) != 0,
                   std::string(rows[4])};
  return crcOf(event) == rows.integer(5) ? std::optional(std::move(event)) : std::nullopt;
}

bool hasTableLog(sqlite::Database& database) {
  return database.integerOf("SELECT count(*) FROM sqlite_schema WHERE name = 'table_events'") > 0;
}

}  // namespace

std::vector<TableEvent> TableLogReader::eventsFrom(std::string_view id, std::int64_t firstNumber) {
  if (!select_) {
    if (!hasTableLog(database_)) return {};
    const auto sql = fmt::format("{} WHERE id = ?1 AND number >= ?2 ORDER BY number", kAllEvents);
    select_.emplace(database_, sql.c_str());
  }
  std::vector<TableEvent> events;
  for (sqlite::Rows rows = select_->run(id, firstNumber); rows.next();) {
    std::optional<TableEvent> event = intactEventOf(rows);
    if (!event || event->number != firstNumber + std::ssize(events)) throw sqlite::Error::damaged();
    events.push_back(std::move(*event));
  }
  return events;
}

void TableLogWriter::add(const TableEvent& event) {
  insert_
      .run(event.id, event.number, millisecondsOf(event.at), std::int64_t{event.begun}, event.json,
           crcOf(event))
      .next();
}

bool TableLogWriter::remove(std::string_view id) {
  sqlite::Statement(database_, "DELETE FROM table_events WHERE id = ?1").run(id).next();
  return database_.changes() > 0;
}

void TableLogWriter::removeOlder(WallTime ifOpen, WallTime ifBegun) {
  sqlite::Statement(database_,
                    "DELETE FROM table_events WHERE id IN (SELECT id FROM table_events GROUP BY id "
                    "HAVING max(at) < iif(max(begun), ?2, ?1))")
      .run(millisecondsOf(ifOpen), millisecondsOf(ifBegun))
      .next();
}

void TableLogWriter::salvage(sqlite::Database& damaged) {
  if (!hasTableLog(damaged)) return;
  sqlite::Statement copy(database_,
                         "INSERT OR IGNORE INTO table_events VALUES (?1, ?2, ?3, ?4, ?5, ?6)");
  // A walk ends at the first bad page, so it is made from both ends.
  for (const char* direction : {"ASC", "DESC"}) {
    const auto sql = fmt::format("{0} ORDER BY id {1}, number {1}", kAllEvents, direction);
    sqlite::Statement events(damaged, sql.c_str());
    for (sqlite::Rows rows = events.run(); rows.nextReadable();) {
      copy.run(rows[0], rows.integer(1), rows.integer(2), rows.integer(3), rows[4], rows.integer(5))
          .next();
    }
  }
}

}  // namespace yams::server
