// The games and tables, in one SQLite file. One thread at a time writes while any number read, and
// a read never waits for a write. A failure of the database is thrown as an sqlite::Error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "native_cli/server/store/cache.hpp"
#include "native_cli/server/store/connections.hpp"
#include "native_cli/server/store/damage_log.hpp"

namespace yams::server {

class Store {
 public:
  // `readers` is the number of threads that read. `maxBytes` is 0 for no limit. Throws a Failure.
  Store(text::Language language, const std::filesystem::path& path, int readers,
        std::int64_t maxBytes);

  // Only bytes that match their checksum come out of these two.
  Result<Cache::Value, ReadFailure> read(std::string_view id, const Part& part);
  std::size_t copy(const Location& location, std::size_t offset, std::span<char> block);

  // Throws unless the database answers.
  void ping();

  std::vector<TableEvent> tableEvents(std::string_view id, std::int64_t firstNumber);

  // These take turns. See GameWriter and Connections.
  std::vector<StoredGame> add(std::span<const NewGame> games);
  void addToTables(std::span<const TableEvent> events, std::span<const TableGame> games);
  void removeOldTables(WallTime ifOpen, WallTime ifBegun);
  bool isFull();
  std::optional<sqlite::Error> lackOfRoom();
  void retryWriter();

 private:
  using Loaded = Result<PartText, ReadFailure>;

  Loaded loadPart(GameReader& reader, std::string_view id, const Part& part);
  Cache::Value cleanShapeFromUpload(GameReader& reader, std::string_view id);

  const std::int64_t maxBytes_;
  DamageLog damage_;
  Connections connections_;
  Cache cache_;
  std::mutex writing_;
};

}  // namespace yams::server
