#include "native_cli/server/store/store.hpp"

#include "native_cli/server/game_id.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/server/sha256.hpp"

namespace yams::server {
namespace {

std::string keyOf(std::string_view id, const Part& part) { return std::string(id) + part.path; }

}  // namespace

struct Store::Reader {
  explicit Reader(const std::string& path) : database(path, sqlite::Database::Mode::ReadOnly) {
    database.execute("PRAGMA cache_size = -512");  // In KiB. The system's cache does the rest.
  }

  sqlite::Database database;
  sqlite::Statement upload{database, "SELECT upload FROM games WHERE id = ?1"};
  sqlite::Statement part{database, "SELECT clean -> ?2 FROM games WHERE id = ?1"};
  sqlite::Statement row{database, "SELECT rowid FROM games WHERE id = ?1"};
  sqlite::Statement start{
      database,
      "SELECT instr(CAST(clean AS BLOB), CAST(clean -> ?2 AS BLOB)) - 1 FROM games WHERE id = ?1"};
  sqlite::Statement anyGame{database, "SELECT 1 FROM games LIMIT 1"};
};

// A reader, taken from the idle ones for the time of a query.
class Store::Loan {
 public:
  explicit Loan(Store& store) : store_(store) {
    const std::lock_guard lock(store_.mutex_);
    if (store_.idleReaders_.empty()) throw std::logic_error("more reading threads than readers");
    reader_ = std::move(store_.idleReaders_.back());
    store_.idleReaders_.pop_back();
  }
  ~Loan() {
    const std::lock_guard lock(store_.mutex_);
    store_.idleReaders_.push_back(std::move(reader_));
  }

  Reader* operator->() const { return reader_.get(); }

 private:
  Store& store_;
  std::unique_ptr<Reader> reader_;
};

Store::Store(DatabaseFile file, int readers)
    : writer_(std::move(file.writer)),
      findByDigest_(writer_, "SELECT id FROM games WHERE sha256 = ?1"),
      insert_(writer_,
              "INSERT INTO games (id, sha256, upload, clean) VALUES (?1, ?2, ?3, ?4) "
              "ON CONFLICT (id) DO NOTHING"),
      cache_(kCacheBytes) {
  // Opened now, since a full disk or a flood of connections could prevent it later.
  for (int i = 0; i < readers; ++i) idleReaders_.push_back(std::make_unique<Reader>(file.path));
}

Store::~Store() = default;

std::vector<StoredGame> Store::add(std::span<const NewGame> games) {
  std::vector<StoredGame> stored;
  sqlite::Transaction transaction(writer_);
  for (const NewGame& game : games) stored.push_back(addOne(game));
  transaction.commit();
  return stored;
}

StoredGame Store::addOne(const NewGame& game) {
  const std::string digest = sha256(game.upload);
  // The second pass finds what the first one inserted, unless it drew an id that was taken.
  for (bool isNew = false;; isNew = true) {
    if (sqlite::Rows found = findByDigest_.run(digest); found.next()) {
      return {std::string(found[0].value_or("")), isNew};
    }
    const std::string id = newGameId();
    insert_.run(id, digest, sqlite::Blob{game.upload}, game.clean).next();
  }
}

Result<Cache::Value, Missing> Store::read(std::string_view id, const Part& part) {
  if (!isGameId(id)) return Missing::Game;
  std::string key = keyOf(id, part);
  if (Cache::Value cached = cache_.find(key)) return cached;

  const Loan reader(*this);
  sqlite::Rows rows = part.isUpload() ? reader->upload.run(id) : reader->part.run(id, part.path);
  if (!rows.next()) return Missing::Game;
  const std::optional<std::string_view> text = rows[0];
  if (!text) return Missing::Part;
  Cache::Value value = std::make_shared<std::string>(*text);
  cache_.insert(std::move(key), value);
  return value;
}

Location Store::locate(std::string_view id, const Part& part) {
  Location location{std::string(id), part};
  if (part.isUpload()) return location;
  const Loan reader(*this);
  if (sqlite::Rows rows = reader->start.run(id, part.path); rows.next()) {
    location.start = rows.integer(0);
  }
  return location;
}

std::size_t Store::copy(const Location& location, std::size_t offset, std::span<char> block) {
  if (const Cache::Value cached = cache_.find(keyOf(location.id, location.part))) {
    return cached->copy(block.data(), block.size(), offset);
  }
  const Loan reader(*this);
  sqlite::Rows rows = reader->row.run(location.id);
  if (!rows.next()) return 0;
  const char* column = location.part.isUpload() ? "upload" : "clean";
  return reader->database.copy("games", column, rows.integer(0), location.start + offset, block);
}

void Store::ping() { Loan(*this)->anyGame.run().next(); }

}  // namespace yams::server
