// The games, in one SQLite file. One thread adds them while any number read, and a read never waits
// for a write. A failure of the database is thrown as an sqlite::Error.
#pragma once

#include <cstdint>
#include <filesystem>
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

  // These are for the one thread that writes. See GameWriter and Connections.
  std::vector<StoredGame> add(std::span<const NewGame> games);
  const std::optional<sqlite::Error>& lackOfRoom() const { return connections_.lackOfRoom(); }
  void retryWriter() { connections_.retryWriter(); }

 private:
  using Loaded = Result<PartText, ReadFailure>;

  Loaded loadPart(GameReader& reader, std::string_view id, const Part& part);
  Cache::Value cleanShapeFromUpload(GameReader& reader, std::string_view id);

  const std::int64_t maxBytes_;
  DamageLog damage_;
  Connections connections_;
  Cache cache_;
};

}  // namespace yams::server
