// The games, in one SQLite file. One thread adds them while any number read, and a read never waits
// for a write. A failure of the database is thrown as an sqlite::Error.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "native_cli/server/store/cache.hpp"
#include "native_cli/server/store/database_file.hpp"

namespace yams::server {

struct NewGame {
  std::string_view upload;
  std::string clean;  // The record in its clean shape.
};

struct StoredGame {
  std::string id;
  bool isNew;  // False where the same bytes were there already.
};

// A JSON path into a game's clean shape, such as "$.players"; empty for the upload itself.
struct Part {
  std::string path = {};

  bool isUpload() const { return path.empty(); }
};

// Where a part lies within its column.
struct Location {
  std::string id;
  Part part;
  std::size_t start = 0;
};

enum class Missing { Game, Part };

class Store {
 public:
  // `readers` is the number of threads that may read at once.
  Store(DatabaseFile file, int readers);
  ~Store();

  // Stores all or none. When it returns, they are on the disk.
  std::vector<StoredGame> add(std::span<const NewGame> games);

  Result<Cache::Value, Missing> read(std::string_view id, const Part& part);

  // To read a large part a block at a time, each at a cost that does not grow with the part.
  Location locate(std::string_view id, const Part& part);
  std::size_t copy(const Location& location, std::size_t offset, std::span<char> block);

  // Throws unless the database answers.
  void ping();

 private:
  struct Reader;
  class Loan;

  StoredGame addOne(const NewGame& game);

  sqlite::Database writer_;  // Closes last, and so folds the log back into the file.
  sqlite::Statement findByDigest_;
  sqlite::Statement insert_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Reader>> idleReaders_;
  Cache cache_;
};

}  // namespace yams::server
