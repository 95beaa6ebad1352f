// The little of SQLite that the store needs. Every failure is thrown as an Error.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace yams::server::sqlite {

class Error : public std::runtime_error {
 public:
  enum class Kind { NoRoom, CannotOpen, Locked, Damaged, NotADatabase, Other };

  explicit Error(sqlite3* database);

  // For damage that SQLite does not notice by itself.
  static Error damaged() { return {Kind::Damaged, "database disk image is malformed"}; }

  Kind kind() const { return kind_; }

 private:
  Error(Kind kind, const char* message) : std::runtime_error(message), kind_(kind) {}

  Kind kind_;
};

// Whether trying again may help, once another program has released its lock.
inline bool isLocked(const std::exception& error) {
  const auto* ofDatabase = dynamic_cast<const Error*>(&error);
  return ofDatabase != nullptr && ofDatabase->kind() == Error::Kind::Locked;
}

inline bool lacksRoom(const std::exception& error) {
  const auto* ofDatabase = dynamic_cast<const Error*>(&error);
  return ofDatabase != nullptr && (ofDatabase->kind() == Error::Kind::NoRoom ||
                                   ofDatabase->kind() == Error::Kind::CannotOpen);
}

// A connection, for one thread at a time.
class Database {
 public:
  enum class Mode {
    ReadWrite,
    ReadOnly,
    ReadOnlyLogIndex,  // Does not write the -shm file either, which must exist.
    Immutable,         // Takes no lock, reads no log and makes no file.
    InMemory,
  };

  Database(const std::string& path, Mode mode);

  void execute(const std::string& sql) const;
  void rollBack() const noexcept;

  // The first value of a query's first row.
  std::string valueOf(const char* sql);
  std::int64_t integerOf(const char* sql);

  // How many rows the last statement changed.
  int changes() const;

  // Copies as much of a value as fits, from an offset on, without loading the rest.
  std::size_t copy(const char* table, const char* column, std::int64_t row, std::size_t offset,
                   std::span<char> block) const;

  sqlite3* handle() const { return handle_.get(); }

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

// One run of a statement. Until it is destroyed, the connection keeps its view of the database.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  bool next();

  // False at the end, and at a page that cannot be read.
  bool nextReadable();

  // Empty for NULL. The view lasts until the next row.
  std::string_view operator[](int column) const;
  std::int64_t integer(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

struct Blob {
  std::string_view bytes;
};

class Statement {
 public:
  Statement(Database& database, const char* sql);

  // The parameters are integers, texts or Blobs, which must outlive the rows.
  template <class... Parameters>
  Rows run(const Parameters&... parameters) {
    [[maybe_unused]] int index = 0;
    (bind(++index, parameters), ...);
    return Rows(handle_.get());
  }

 private:
  void bind(int index, std::int64_t integer);
  void bind(int index, std::string_view text);
  void bind(int index, Blob blob);

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

// Rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(database) {
    database_.execute("BEGIN IMMEDIATE");
  }
  ~Transaction() { database_.rollBack(); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit() { database_.execute("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace yams::server::sqlite
