#include "native_cli/server/store/game_reader.hpp"

#include <algorithm>

#define ZLIB_CONST
#include <zlib.h>

#include "native_cli/server/limits.hpp"
#include "native_cli/server/sha256.hpp"

namespace yams::server {
namespace {

std::uint32_t blockChecksum(std::string_view block) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(block.data()), block.size());
}

}  // namespace

GameReader::GameReader(sqlite::Database database, const RowsById& salvagedRows)
    : database_(std::move(database)), salvagedRows_(salvagedRows) {
  database_.execute("PRAGMA cache_size = -512");  // In KiB. The system's cache does the rest.
}

// A damaged index can lead to another game's row, so `select` gives the row's own id first.
template <class Read>
auto GameReader::readRow(std::string_view id, sqlite::Statement& select, Read read) {
  using Found = std::optional<decltype(read(std::declval<sqlite::Rows&>()))>;
  const auto salvaged = salvagedRows_.find(id);
  const bool isSalvaged = salvaged != salvagedRows_.end();
  sqlite::Rows indexed = rowOfId_.run(id);
  if (!isSalvaged && !indexed.next()) return Found();
  sqlite::Rows rows = select.run(isSalvaged ? salvaged->second : indexed.integer(0));
  if (!rows.next() || rows[0] != id) throw sqlite::Error::damaged();
  return Found(read(rows));
}

std::optional<std::string> GameReader::upload(std::string_view id) {
  return readRow(id, upload_, [](const sqlite::Rows& rows) {
    if (!rows[1].starts_with(sha256(rows[2]))) throw sqlite::Error::damaged();
    return std::string(rows[2]);
  });
}

std::optional<std::string> GameReader::uncheckedCleanShape(std::string_view id) {
  return readRow(id, clean_, [](const sqlite::Rows& rows) { return std::string(rows[1]); });
}

std::optional<std::string> GameReader::cut(std::string_view clean, const Part& part) {
  sqlite::Rows rows = cut_.run(clean, part.path);
  if (!rows.next() || rows[0].empty()) return std::nullopt;
  return std::string(rows[0]);
}

std::size_t GameReader::copy(const Location& location, std::size_t offset, std::span<char> target) {
  const std::size_t number = offset / kReplyBlockBytes;
  const std::size_t first = number * kReplyBlockBytes;
  const char* column = location.part.isUpload() ? "upload" : "clean";
  const auto copyBlock = [&](const sqlite::Rows& rows) {
    std::string block(std::min(kReplyBlockBytes, location.size - first), '\0');
    block.resize(database_.copy("games", column, rows.integer(1), location.start + first, block));
    if (blockChecksum(block) != location.blockChecksums.at(number)) throw sqlite::Error::damaged();
    return block.copy(target.data(), target.size(), offset - first);
  };
  return readRow(location.id, id_, copyBlock).value_or(0);
}

void GameReader::ping() { ping_.run().next(); }

Location locate(std::string_view id, const Part& part, std::size_t start, std::string_view bytes) {
  Location location{std::string(id), part, start, bytes.size(), {}};
  for (std::size_t first = 0; first < bytes.size(); first += kReplyBlockBytes) {
    location.blockChecksums.push_back(blockChecksum(bytes.substr(first, kReplyBlockBytes)));
  }
  return location;
}

}  // namespace yams::server
