#include "native_cli/server/store/sqlite.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sqlite3.h>

namespace yams::server::sqlite {
namespace {

// How long to wait for another program's lock. A thread that reads has other clients to serve.
constexpr int kWriterWaitMilliseconds = 3000;
constexpr int kReaderWaitMilliseconds = 500;

Error::Kind kindOf(int code) {
  // SQLite reports a quota or a file size limit as a write that failed.
  if (code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMOPEN || code == SQLITE_IOERR_SHMSIZE)
    return Error::Kind::NoRoom;
  switch (code & 0xff) {
    case SQLITE_FULL: return Error::Kind::NoRoom;
    case SQLITE_CANTOPEN: return Error::Kind::CannotOpen;
    case SQLITE_BUSY: return Error::Kind::Locked;
    case SQLITE_CORRUPT: return Error::Kind::Damaged;
    case SQLITE_NOTADB: return Error::Kind::NotADatabase;
    default: return Error::Kind::Other;
  }
}

void require(int code, sqlite3* database) {
  if (code != SQLITE_OK) throw Error(database);
}

std::string uriOf(const std::string& path, Database::Mode mode) {
  if (mode == Database::Mode::InMemory) return ":memory:";
  std::string uri = "file://";
  for (const char c : path) {
    uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:x}", int{c}) : std::string(1, c);
  }
  if (mode == Database::Mode::ReadOnlyLogIndex) return uri + "?readonly_shm=1";
  return mode == Database::Mode::Immutable ? uri + "?immutable=1" : uri;
}

// SQLite takes a null pointer for NULL.
const char* dataOf(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Error::Error(sqlite3* database)
    : std::runtime_error(sqlite3_errmsg(database)),
      kind_(kindOf(sqlite3_extended_errcode(database))) {}

Database::Database(const std::string& path, Mode mode) : handle_(nullptr, sqlite3_close) {
  const bool writes = mode == Mode::ReadWrite || mode == Mode::InMemory;
  const int access = writes ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(uriOf(path, mode).c_str(), &opened,
                                   access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  require(code, opened);
  sqlite3_busy_timeout(opened, writes ? kWriterWaitMilliseconds : kReaderWaitMilliseconds);
}

void Database::execute(const std::string& sql) const {
  require(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr), handle());
}

void Database::rollBack() const noexcept {
  if (sqlite3_get_autocommit(handle()) != 0) return;
  sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::string Database::valueOf(const char* sql) {
  Statement statement(*this, sql);
  Rows rows = statement.run();
  return std::string(rows.next() ? rows[0] : "");
}

std::int64_t Database::integerOf(const char* sql) {
  Statement statement(*this, sql);
  Rows rows = statement.run();
  return rows.next() ? rows.integer(0) : 0;
}

int Database::changes() const { return sqlite3_changes(handle()); }

std::size_t Database::copy(const char* table, const char* column, std::int64_t row,
                           std::size_t offset, std::span<char> block) const {
  sqlite3_blob* opened = nullptr;
  require(sqlite3_blob_open(handle(), "main", table, column, row, 0, &opened), handle());
  const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> value(opened, sqlite3_blob_close);
  const int start = static_cast<int>(offset);
  const int count = std::min(static_cast<int>(block.size()), sqlite3_blob_bytes(opened) - start);
  require(sqlite3_blob_read(opened, block.data(), count, start), handle());
  return count;
}

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) throw Error(sqlite3_db_handle(statement_.get()));
  return code == SQLITE_ROW;
}

bool Rows::nextReadable() {
  try {
    return next();
  } catch (const Error& error) {
    if (isLocked(error)) throw;
    return false;
  }
}

std::string_view Rows::operator[](int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (bytes == nullptr) return "";
  return std::string_view(bytes, sqlite3_column_bytes(statement_.get(), column));
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

Statement::Statement(Database& database, const char* sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  require(sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr), database.handle());
  handle_.reset(prepared);
}

void Statement::bind(int index, std::int64_t integer) {
  require(sqlite3_bind_int64(handle_.get(), index, integer), sqlite3_db_handle(handle_.get()));
}

void Statement::bind(int index, std::string_view text) {
  require(sqlite3_bind_text64(handle_.get(), index, dataOf(text), text.size(), SQLITE_STATIC,
                              SQLITE_UTF8),
          sqlite3_db_handle(handle_.get()));
}

void Statement::bind(int index, Blob blob) {
  require(sqlite3_bind_blob64(handle_.get(), index, dataOf(blob.bytes), blob.bytes.size(),
                              SQLITE_STATIC),
          sqlite3_db_handle(handle_.get()));
}

}  // namespace yams::server::sqlite
