#include "native_cli/server/store/rebuild.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "native_cli/server/store/database_file.hpp"
#include "native_cli/server/store/scan.hpp"
#include "native_cli/server/store/table_log.hpp"

namespace yams::server {
namespace {

namespace fs = std::filesystem;

void copyGames(sqlite::Database& from, const fs::path& target) {
  sqlite::Database to = openForWriting(target);
  to.execute("PRAGMA journal_mode = MEMORY");  // Through a log, it would take twice the room.
  sqlite::Transaction transaction(to);

  // The column is unique, so the id follows a digest that is lost or is taken.
  sqlite::Statement insert(
      to,
      "INSERT OR IGNORE INTO games (id, sha256, stored_at, upload, clean) VALUES (?1, "
      "iif(?2 = '' OR EXISTS (SELECT 1 FROM games WHERE sha256 = ?2), ?2 || ' ' || ?1, ?2), "
      "iif(?3 = '', CURRENT_TIMESTAMP, ?3), ?4, ?5)");
  const DamagedGames damaged = salvageGames(from, [&](const GameRow& game) {
    insert.run(game.id, game.digest, game.storedAt, sqlite::Blob{game.upload}, game.clean).next();
  });
  for (const auto& [id, digest] : damaged) insert.run(id, digest, "", sqlite::Blob{}, "").next();
  TableLogWriter(to).salvage(from);
  transaction.commit();
}

fs::path freeNameForDamaged(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path name = fmt::format("{}.damaged-{}", path.native(), number);
    if (!fs::exists(name)) return name;
  }
}

void removeWithLog(const fs::path& path) {
  std::error_code ignored;
  for (const fs::path& file : {path, logOf(path), logIndexOf(path)}) fs::remove(file, ignored);
}

// In this order, a crash at any point leaves a database at the path.
fs::path replaceAndKeep(const fs::path& path, const fs::path& replacement) {
  fs::path kept = freeNameForDamaged(path);
  fs::permissions(replacement, fs::status(path).permissions());
  fs::create_hard_link(path, kept);
  std::error_code error;
  fs::rename(replacement, path, error);
  if (!error) return kept;
  fs::remove(kept);
  throw std::system_error(error);
}

}  // namespace

fs::path rebuildDatabase(const fs::path& path) {
  std::optional<sqlite::Database> damaged(std::in_place, path, sqlite::Database::Mode::ReadWrite);
  // The lock lasts until the file is closed. Its log must not be left for the new file to take.
  damaged->execute(
      "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK; PRAGMA "
      "wal_checkpoint(TRUNCATE)");
  const fs::path rebuilt = path.native() + ".rebuilding";
  try {
    removeWithLog(rebuilt);
    copyGames(*damaged, rebuilt);
    damaged.reset();
    return replaceAndKeep(path, rebuilt);
  } catch (...) {
    removeWithLog(rebuilt);
    throw;
  }
}

}  // namespace yams::server
