#include "native_cli/server/store/game_writer.hpp"

#include "native_cli/server/game_id.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/server/store/clean_shape.hpp"

namespace yams::server {

std::vector<StoredGame> GameWriter::add(std::span<const NewGame> games, std::int64_t maxBytes) {
  std::vector<StoredGame> stored;
  sqlite::Transaction transaction(database_);
  for (const NewGame& game : games) {
    const std::string digest = sha256(game.upload);
    if (const std::optional<std::int64_t> row = rowOf(digest)) {
      stored.push_back(mendIfDamaged(*row, game, digest));
      continue;
    }
    stored.push_back(insert(game, digest));
    if (maxBytes > 0 && usedBytes() > maxBytes) throw StorageLimitReached();
  }
  transaction.commit();
  return stored;
}

void GameWriter::addToTables(std::span<const TableEvent> events, std::span<const TableGame> games) {
  sqlite::Transaction transaction(database_);
  for (const TableEvent& event : events) tables_.add(event);
  for (const TableGame& game : games) {
    insert_
        .run(game.id, sha256(game.text), sqlite::Blob{game.text}, withChecksum(game.id, game.clean))
        .next();
  }
  transaction.commit();
}

std::set<std::string> GameWriter::remove(const std::set<std::string>& ids) {
  std::set<std::string> removed;
  database_.execute("PRAGMA secure_delete = ON");
  sqlite::Transaction transaction(database_);
  for (const std::string& id : ids) {
    remove_.run(id).next();
    if (database_.changes() > 0) removed.insert(id);
    if (tables_.remove(id)) removed.insert(id);
  }
  transaction.commit();
  return removed;
}

void GameWriter::shrink() {
  database_.execute("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)");
}

std::optional<std::int64_t> GameWriter::rowOf(const std::string& digest) {
  sqlite::Rows rows = rowOfDigest_.run(digest);
  return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

StoredGame GameWriter::insert(const NewGame& game, const std::string& digest) {
  while (true) {  // Until an id is drawn that is not taken.
    const std::string id = newGameId();
    insert_.run(id, digest, sqlite::Blob{game.upload}, withChecksum(id, game.clean)).next();
    if (database_.changes() > 0) return {id, StoredGame::Change::Added};
  }
}

StoredGame GameWriter::mendIfDamaged(std::int64_t row, const NewGame& game,
                                     const std::string& digest) {
  // What counts is what the disk holds now, and not the pages that this connection remembers.
  database_.execute("PRAGMA shrink_memory");
  std::string id;
  {
    sqlite::Rows rows = game_.run(row);
    if (!rows.next() || rows[1] != digest) throw sqlite::Error::damaged();
    id = rows[0];
    const bool isCleanIntact = rows[3] == game.clean || checksumOf(id, rows[3]) == Checksum::Right;
    if (rows[2] == game.upload && isCleanIntact) return {id, StoredGame::Change::None};
  }
  mend_.run(row, sqlite::Blob{game.upload}, withChecksum(id, game.clean)).next();
  return {id, StoredGame::Change::Mended};
}

std::int64_t GameWriter::usedBytes() {
  const std::int64_t pages =
      database_.integerOf("PRAGMA page_count") - database_.integerOf("PRAGMA freelist_count");
  return pages * database_.integerOf("PRAGMA page_size");
}

}  // namespace yams::server
