#include "native_cli/server/store/connections.hpp"

#include "native_cli/server/store/database_file.hpp"

namespace yams::server {

Connections::BorrowedReader::BorrowedReader(Connections& owner)
    : owner_(owner), inUse_(owner.reopening_) {
  const std::lock_guard lock(owner_.idleMutex_);
  if (owner_.idleReaders_.empty()) owner_.idleReaders_.push_back(owner_.openReader());
  reader_ = std::move(owner_.idleReaders_.back());
  owner_.idleReaders_.pop_back();
}

Connections::BorrowedReader::~BorrowedReader() {
  const std::lock_guard lock(owner_.idleMutex_);
  owner_.idleReaders_.push_back(std::move(reader_));
}

Connections::Connections(CheckedDatabase database, int readers) : database_(std::move(database)) {
  if (database_.salvagedRows.empty()) openWriter();
  // Opened now, so that a database that cannot be read stops the start.
  for (int i = 0; i < readers; ++i) idleReaders_.push_back(openReader());
}

GameWriter& Connections::writer() {
  retryWriter();
  if (!writer_) throw lackOfRoom_.value_or(sqlite::Error::damaged());
  return *writer_;
}

void Connections::retryWriter() {
  if (!lackOfRoom_) return;
  // Within a process, all connections open the side files in the way that the first one did.
  const std::lock_guard noReaderInUse(reopening_);
  idleReaders_.clear();
  openWriter();
}

void Connections::openWriter() {
  try {
    writer_.emplace(openForWriting(database_.path));
    lackOfRoom_.reset();
  } catch (const sqlite::Error& error) {
    if (!lacksRoom(error)) throw;
    lackOfRoom_ = error;
  }
}

std::unique_ptr<GameReader> Connections::openReader() const {
  return std::make_unique<GameReader>(
      writer_ ? sqlite::Database(database_.path, sqlite::Database::Mode::ReadOnly)
              : openWithoutWriting(database_.path),
      database_.salvagedRows);
}

}  // namespace yams::server
