#include "native_cli/server/store/database_file.hpp"

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/server/sha256.hpp"
#include "native_cli/system/descriptor.hpp"
#include "native_cli/system/files.hpp"

namespace yams::server {
namespace {

namespace fs = std::filesystem;
using sqlite::Database;
using text::Phrase;

constexpr int kApplicationId = 0x59414d53;  // "YAMS"

// `clean` is what the four routes of the course serve. It is kept, not derived at each request, so
// that it never changes with the reader, and so that no read has to verify a record.
constexpr const char* kSchema = R"(CREATE TABLE games (
  id TEXT NOT NULL UNIQUE,
  sha256 TEXT NOT NULL UNIQUE,
  stored_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
  upload BLOB NOT NULL,
  clean TEXT NOT NULL
) STRICT)";

constexpr Phrase kCannotOpen{"The database {0} cannot be opened: {1}.",
                             "Impossible d'ouvrir la base {0} : {1}."};
constexpr Phrase kForeign{
    "{0} is not a yams database. It is left untouched; name another with --db.",
    "{0} n'est pas une base de yams. Ce fichier reste intact ; indiquez-en un autre avec --db."};
constexpr Phrase kDamaged{
    "The database {0} is corrupt. It is left untouched; restore a backup, or name another with "
    "--db.",
    "La base {0} est corrompue. Elle n'a pas été modifiée ; restaurez une sauvegarde, ou "
    "indiquez-en une autre avec --db."};
constexpr Phrase kNewer{
    "The database {0} has the schema of a newer yams. It is left untouched; upgrade yams.",
    "La base {0} a le schéma d'un yams plus récent. Elle reste intacte ; mettez yams à jour."};

enum class Content { Nothing, Games, Foreign, Damaged, Newer };

int numberOf(Database& database, const char* sql) {
  return parseInteger<int>(database.valueOf(sql)).value_or(0);
}

// SQLite checks its own structure, but would not see a changed byte within a game.
bool isIntact(Database& database) {
  if (database.valueOf("SELECT sql FROM sqlite_schema WHERE name = 'games'") != kSchema)
    return false;
  if (database.valueOf("PRAGMA integrity_check(1)") != "ok") return false;
  sqlite::Statement games(database, "SELECT sha256, upload FROM games WHERE json_valid(clean)");
  int intact = 0;
  for (sqlite::Rows rows = games.run(); rows.next();) {
    if (rows[0] == sha256(rows[1].value_or(""))) ++intact;
  }
  return intact == numberOf(database, "SELECT count(*) FROM games");
}

Content contentOf(const fs::path& path) {
  if (!fs::is_regular_file(path)) return Content::Foreign;
  if (fs::is_empty(path)) return Content::Nothing;
  // A crash leaves a log, which holds the latest games. Without one, looking must not make one.
  const bool hasLog = fs::exists(path.native() + "-wal");
  Database database(path, hasLog ? Database::Mode::ReadOnly : Database::Mode::Immutable);
  database.execute("BEGIN");  // One view, though a second server may be writing.

  const int application = numberOf(database, "PRAGMA application_id");
  const int version = numberOf(database, "PRAGMA user_version");
  if (application != kApplicationId) {
    // A first start that is killed can leave one page, and nothing in it.
    const bool isBlank = application == 0 && version == 0 &&
                         numberOf(database, "PRAGMA page_count") == 1 &&
                         numberOf(database, "SELECT count(*) FROM sqlite_schema") == 0;
    return isBlank ? Content::Nothing : Content::Foreign;
  }
  if (version > kSchemaVersion) return Content::Newer;
  return version == kSchemaVersion && isIntact(database) ? Content::Games : Content::Damaged;
}

// Ids are secrets, so a new file is for its owner alone.
fs::path touch(const fs::path& path) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  if (!cli::Descriptor(path, O_RDWR | O_CREAT, 0600).isOpen()) {
    throw std::system_error(cli::lastError());
  }
  return fs::canonical(path);
}

Database openForWriting(const fs::path& path, Content content) {
  Database database(path, Database::Mode::ReadWrite);
  // For its map of pages, with which SQLite seeks within a large game without reading up to there.
  if (content == Content::Nothing) database.execute("PRAGMA auto_vacuum = INCREMENTAL");
  // With a log, no reader waits for the writer. With FULL, a commit returns once it is on the disk.
  database.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216");
  if (content == Content::Nothing) {
    sqlite::Transaction transaction(database);
    database.execute(fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {}",
                                 kSchema, kApplicationId, kSchemaVersion));
    transaction.commit();
  }
  return database;
}

std::string explain(text::Language language, const std::string& name, const sqlite::Error& error) {
  using Kind = sqlite::Error::Kind;
  if (error.kind() == Kind::NotADatabase) return kForeign(language, name);
  if (error.kind() == Kind::Damaged) return kDamaged(language, name);
  const auto noRoom = std::make_error_code(std::errc::no_space_on_device);
  return kCannotOpen(language, name,
                     error.kind() == Kind::NoRoom ? cli::describe(language, noRoom) : error.what());
}

}  // namespace

DatabaseFile openDatabase(text::Language language, const fs::path& path) {
  const std::string name = printable(path.native());
  const auto failure = [](const std::string& why) { return cli::Failure(cli::Exit::Failed, why); };
  try {
    const fs::path file = touch(path);
    const Content content = contentOf(file);
    if (content == Content::Foreign) throw failure(kForeign(language, name));
    if (content == Content::Damaged) throw failure(kDamaged(language, name));
    if (content == Content::Newer) throw failure(kNewer(language, name));
    return {file, openForWriting(file, content)};
  } catch (const sqlite::Error& error) {
    throw failure(explain(language, name, error));
  } catch (const std::system_error& error) {
    throw failure(kCannotOpen(language, name, cli::describe(language, error.code())));
  }
}

}  // namespace yams::server
