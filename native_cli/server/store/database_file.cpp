#include "native_cli/server/store/database_file.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "core/base/unicode.hpp"
#include "native_cli/server/store/table_log.hpp"
#include "native_cli/system/descriptor.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

namespace fs = std::filesystem;
using sqlite::Database;
using text::Phrase;
using text::tr;

constexpr int kApplicationId = 0x59414d53;  // "YAMS"

constexpr const char* kSchema = R"(CREATE TABLE games (
  id TEXT NOT NULL UNIQUE,
  sha256 TEXT NOT NULL UNIQUE,
  stored_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  upload BLOB NOT NULL,
  clean TEXT NOT NULL
) STRICT)";

constexpr Phrase kCannotOpen = tr("The database {0} cannot be opened: {1}.");
constexpr Phrase kForeign =
    tr("{0} is not a yams database. It is left untouched; name another with --db.");
constexpr Phrase kDamaged =
    tr("The database {0} is corrupt. It is left untouched; restore a backup, or name another with "
       "--db.");
constexpr Phrase kNewer =
    tr("The database {0} has the schema of a newer yams. It is left untouched; upgrade yams.");
constexpr Phrase kMadePrivate =
    tr("yams: Other users had access to {0}. It is now for its owner alone.");
constexpr Phrase kNotPrivate =
    tr("yams: Other users have access to {0}, and that cannot be changed: {1}.");

std::error_code createPrivateFolders(const fs::path& folder) {
  if (std::error_code unknown; !folder.has_relative_path() || fs::exists(folder, unknown))
    return {};
  if (const std::error_code error = createPrivateFolders(folder.parent_path())) return error;
  return mkdir(folder.c_str(), 0700) == 0 || errno == EEXIST ? std::error_code() : cli::lastError();
}

// A first start that is killed can leave one page, and nothing in it.
bool isBlank(Database& database) {
  return database.integerOf("PRAGMA application_id") == 0 &&
         database.integerOf("PRAGMA user_version") == 0 &&
         database.integerOf("PRAGMA page_count") <= 1 &&
         database.integerOf("SELECT count(*) FROM sqlite_schema") == 0;
}

void createTables(Database& database) {
  sqlite::Transaction transaction(database);
  database.execute(fmt::format("{}; {}; PRAGMA application_id = {}; PRAGMA user_version = {}",
                               kSchema, kTableLogSchema, kApplicationId, kSchemaVersion));
  transaction.commit();
}

// One transaction, so a kill leaves one version or the other.
void migrate(Database& database) {
  sqlite::Transaction transaction(database);
  if (database.integerOf("PRAGMA user_version") != 1) return;  // Another process came first.
  database.execute(fmt::format("{}; PRAGMA user_version = 2", kTableLogSchema));
  transaction.commit();
}

// A crash leaves a log, which holds the latest games. Without one, looking must not make one.
Database openFileAsItIs(const fs::path& path) {
  // SQLite cannot read, without writing, a log that a kill has cut just after its header.
  constexpr std::uintmax_t kLogHeaderBytes = 32;
  std::error_code absent;
  if (fs::file_size(logOf(path), absent) == kLogHeaderBytes || absent)
    return {path, Database::Mode::Immutable};
  createPrivateFile(logIndexOf(path));
  return {path, Database::Mode::ReadOnlyLogIndex};
}

}  // namespace

std::error_code createPrivateFile(const fs::path& path) {
  // Closing a file that SQLite has open would release its locks.
  if (std::error_code unknown; fs::exists(path, unknown)) return {};
  if (const std::error_code error = createPrivateFolders(path.parent_path())) return error;
  const cli::Descriptor file(path, O_RDWR | O_CREAT, 0600);
  return file.isOpen() ? std::error_code() : cli::lastError();
}

void closeToOtherUsers(text::Language language, const fs::path& path) {
  using fs::perms;
  for (const fs::path& file : {path, logOf(path), logIndexOf(path)}) {
    std::error_code error;
    const perms now = fs::status(file, error).permissions();
    if (error || (now & perms::others_all) == perms::none) continue;
    fs::permissions(file, now & perms::owner_all, error);
    const std::string name = printable(file.native());
    cli::tell(error ? kNotPrivate(language, name, cli::describe(language, error))
                    : kMadePrivate(language, name));
  }
}

void requireOurDatabase(text::Language language, const fs::path& path) {
  const std::string name = printable(path.native());
  const auto failure = [](const std::string& why) { return cli::Failure(cli::Exit::Failed, why); };
  if (const cli::Descriptor file(path, O_RDWR); !file.isOpen()) {
    throw cannotUse(language, path, cli::lastError());
  }
  // SQLite takes a file of one byte for an empty one.
  if (!fs::is_regular_file(path) || fs::file_size(path) == 1)
    throw failure(kForeign(language, name));

  Database database = openWithoutWriting(fs::canonical(path));
  if (database.integerOf("PRAGMA application_id") != kApplicationId) {
    throw failure(kForeign(language, name));
  }
  const std::int64_t version = database.integerOf("PRAGMA user_version");
  if (version > kSchemaVersion) throw failure(kNewer(language, name));
  const std::string tableLog =
      database.valueOf("SELECT sql FROM sqlite_schema WHERE name = 'table_events'");
  if (version < 1 || tableLog != (version == 1 ? "" : kTableLogSchema) ||
      database.valueOf("SELECT sql FROM sqlite_schema WHERE name = 'games'") != kSchema) {
    throw failure(kDamaged(language, name));
  }
}

Database openForWriting(const fs::path& path) {
  createPrivateFile(path);  // Where this fails, so does the next line.
  Database database(path, Database::Mode::ReadWrite);
  const bool isNew = isBlank(database);
  // For its map of pages, with which SQLite seeks within a large game without reading up to there,
  // and gives the room of a removed game back to the disk.
  if (isNew) database.execute("PRAGMA auto_vacuum = INCREMENTAL");
  // With a log, no reader waits for the writer. With FULL, a commit returns once it is on the disk.
  database.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216");
  if (isBlank(database)) createTables(database);  // Asked again, since reading opens the log.
  if (database.integerOf("PRAGMA user_version") == 1) migrate(database);
  return database;
}

Database openWithoutWriting(const fs::path& path) {
  if (fs::exists(path) && !fs::is_empty(path)) {
    if (Database database = openFileAsItIs(path); !isBlank(database)) return database;
  }
  Database empty(path, Database::Mode::InMemory);
  createTables(empty);
  return empty;
}

fs::path logOf(const fs::path& path) { return path.native() + "-wal"; }

fs::path logIndexOf(const fs::path& path) { return path.native() + "-shm"; }

std::string describe(text::Language language, const sqlite::Error& error) {
  using Kind = sqlite::Error::Kind;
  constexpr Phrase kLocked = tr("another program has locked the database");
  constexpr Phrase kNoSideFiles = tr("no file can be made in the database’s folder");
  constexpr Phrase kNeedsRebuild =
      tr("the database is damaged, and the server will rebuild it when it next starts");
  switch (error.kind()) {
    case Kind::NoRoom:
      return cli::describe(language, std::make_error_code(std::errc::no_space_on_device));
    case Kind::CannotOpen: return kNoSideFiles(language);
    case Kind::Locked: return kLocked(language);
    case Kind::Damaged: return kNeedsRebuild(language);
    default: return error.what();
  }
}

cli::Failure cannotUse(text::Language language, const fs::path& path, const sqlite::Error& error) {
  using Kind = sqlite::Error::Kind;
  const std::string name = printable(path.native());
  if (error.kind() == Kind::NotADatabase) return {cli::Exit::Failed, kForeign(language, name)};
  if (error.kind() == Kind::Damaged) return {cli::Exit::Failed, kDamaged(language, name)};
  return {cli::Exit::Failed, kCannotOpen(language, name, describe(language, error))};
}

cli::Failure cannotUse(text::Language language, const fs::path& path, std::error_code error) {
  return {cli::Exit::Failed,
          kCannotOpen(language, printable(path.native()), cli::describe(language, error))};
}

}  // namespace yams::server
