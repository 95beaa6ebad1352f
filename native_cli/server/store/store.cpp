#include "native_cli/server/store/store.hpp"

#include "native_cli/server/game_id.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/server/store/clean_shape.hpp"
#include "native_cli/server/store/database_file.hpp"

namespace yams::server {
namespace {

using BorrowedReader = Connections::BorrowedReader;

std::string cacheKeyOf(std::string_view id, const Part& part) {
  return std::string(id) + part.path;
}

Result<PartText, ReadFailure> loadUpload(GameReader& reader, std::string_view id) {
  std::optional<std::string> upload = reader.upload(id);
  if (!upload) return ReadFailure::UnknownGame;
  PartText text{std::move(*upload)};
  if (text.bytes.size() > kReplyBlockBytes) text.location = locate(id, {}, 0, text.bytes);
  return text;
}

}  // namespace

Store::Store(text::Language language, const std::filesystem::path& path, int readers,
             std::int64_t maxBytes) try
    : maxBytes_(maxBytes),
      damage_(language),
      connections_(checkDatabase(language, path, damage_), readers),
      cache_(kCacheBytes) {
} catch (const sqlite::Error& error) {
  throw cannotUse(language, path, error);
} catch (const std::system_error& error) {
  throw cannotUse(language, path, error.code());
}

Result<Cache::Value, ReadFailure> Store::read(std::string_view id, const Part& part) {
  if (!isGameId(id)) return ReadFailure::UnknownGame;
  std::string key = cacheKeyOf(id, part);
  // Taken before the query, so that nothing is served later than kCacheTime after its removal.
  const Cache::Clock::time_point now = Cache::Clock::now();
  if (Cache::Value cached = cache_.find(key, now)) return cached;

  try {
    const BorrowedReader reader(connections_);
    Loaded loaded = part.isUpload() ? loadUpload(*reader, id) : loadPart(*reader, id, part);
    if (!loaded) return loaded.error();
    Cache::Value value = std::make_shared<PartText>(*std::move(loaded));
    cache_.insert(std::move(key), value, now + kCacheTime);
    return value;
  } catch (const sqlite::Error& error) {
    if (error.kind() != sqlite::Error::Kind::Damaged) throw;
    damage_.report(id, Damage::Game);
    return ReadFailure::Damaged;
  }
}

Store::Loaded Store::loadPart(GameReader& reader, std::string_view id, const Part& part) {
  if (damage_.has(id, Damage::Game)) reader.upload(id);  // Throws for as long as that is true.
  const std::optional<std::string> stored = reader.uncheckedCleanShape(id);
  if (!stored) return ReadFailure::UnknownGame;

  Cache::Value derived;
  if (checksumOf(id, *stored) != Checksum::Right) {
    derived = cleanShapeFromUpload(reader, id);
    if (!derived) return ReadFailure::UnknownGame;
    if (derived->bytes != *stored) damage_.report(id, Damage::CleanShape);
  }
  std::optional<std::string> bytes = reader.cut(derived ? derived->bytes : *stored, part);
  if (!bytes) return ReadFailure::UnknownPart;

  PartText text{std::move(*bytes)};
  if (text.bytes.size() > kReplyBlockBytes) {
    const std::size_t start = stored->find(text.bytes);
    if (start != std::string::npos) text.location = locate(id, part, start, text.bytes);
  }
  return text;
}

// It is cached, since a page asks for all the parts of a game at once.
Cache::Value Store::cleanShapeFromUpload(GameReader& reader, std::string_view id) {
  std::string key = cacheKeyOf(id, {"$"});
  if (Cache::Value cached = cache_.find(key, Cache::Clock::now())) return cached;
  const std::optional<std::string> upload = reader.upload(id);
  if (!upload) return nullptr;
  Cache::Value clean = std::make_shared<PartText>(PartText{cleanShapeOf(record::check(*upload))});
  // It cannot outlive a removal, since the caller has just seen the row.
  cache_.insert(std::move(key), clean, Cache::Clock::time_point::max());
  return clean;
}

std::size_t Store::copy(const Location& location, std::size_t offset, std::span<char> block) {
  const std::string key = cacheKeyOf(location.id, location.part);
  if (const Cache::Value cached = cache_.find(key, Cache::Clock::now())) {
    return cached->bytes.copy(block.data(), block.size(), offset);
  }
  return BorrowedReader(connections_)->copy(location, offset, block);
}

void Store::ping() { BorrowedReader(connections_)->ping(); }

std::vector<TableEvent> Store::tableEvents(std::string_view id, std::int64_t firstNumber) {
  return BorrowedReader(connections_)->tables().eventsFrom(id, firstNumber);
}

void Store::addToTables(std::span<const TableEvent> events, std::span<const TableGame> games) {
  const std::lock_guard lock(writing_);
  connections_.writer().addToTables(events, games);
}

void Store::removeOldTables(WallTime ifOpen, WallTime ifBegun) {
  const std::lock_guard lock(writing_);
  connections_.writer().removeOldTables(ifOpen, ifBegun);
}

bool Store::isFull() {
  const std::lock_guard lock(writing_);
  return maxBytes_ > 0 && connections_.writer().usedBytes() >= maxBytes_;
}

std::optional<sqlite::Error> Store::lackOfRoom() {
  const std::lock_guard lock(writing_);
  return connections_.lackOfRoom();
}

void Store::retryWriter() {
  const std::lock_guard lock(writing_);
  connections_.retryWriter();
}

std::vector<StoredGame> Store::add(std::span<const NewGame> games) {
  const std::lock_guard lock(writing_);
  std::vector<StoredGame> stored = connections_.writer().add(games, maxBytes_);
  for (const StoredGame& game : stored) {
    if (game.change == StoredGame::Change::Mended) damage_.reportMended(game.id);
  }
  return stored;
}

}  // namespace yams::server
