// The store's connections to its database: one that writes, and one for each thread that is
// reading.
//
// On a full disk SQLite cannot make its side files, without which it does not write. There is then
// no writer, and the readers do without those files until retryWriter() finds room.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "native_cli/server/store/game_reader.hpp"
#include "native_cli/server/store/game_writer.hpp"

namespace yams::server {

class Connections {
 public:
  // An idle reader, for the time of a query. Any thread may borrow one.
  class BorrowedReader {
   public:
    explicit BorrowedReader(Connections& owner);
    ~BorrowedReader();

    GameReader& operator*() const { return *reader_; }
    GameReader* operator->() const { return reader_.get(); }

   private:
    Connections& owner_;
    std::shared_lock<std::shared_mutex> inUse_;
    std::unique_ptr<GameReader> reader_;
  };

  Connections(CheckedDatabase database, int readers);

  // The rest is for one thread at a time.

  // Throws the reason where there is none.
  GameWriter& writer();

  // Set while the writer waits for room on the disk.
  const std::optional<sqlite::Error>& lackOfRoom() const { return lackOfRoom_; }
  void retryWriter();

 private:
  void openWriter();
  std::unique_ptr<GameReader> openReader() const;

  const CheckedDatabase database_;
  std::shared_mutex reopening_;       // Shared by the readers in use.
  std::optional<GameWriter> writer_;  // Closes last, and so folds the log back into the file.
  std::optional<sqlite::Error> lackOfRoom_;
  std::mutex idleMutex_;
  std::vector<std::unique_ptr<GameReader>> idleReaders_;
};

}  // namespace yams::server
