#include "native_cli/server/upload_queue.hpp"

#include "core/text/report_text.hpp"
#include "native_cli/server/store/clean_shape.hpp"

namespace yams::server {
namespace {

// How often a server that started on a full disk looks for room.
constexpr std::chrono::seconds kRetryInterval{1};

// Bounds a batch's memory, and how long its first upload waits for the others.
constexpr std::size_t kBatchBytes = kMiB;

Problem whyUnreadable(text::Language language, const record::Report& report) {
  const record::Code code = report.findings.front().code;
  return {code == record::Code::TooLarge ? Status::ContentTooLarge : Status::BadRequest, idOf(code),
          text::firstError(language, report)};
}

const ProblemKind& problemOf(const sqlite::Error& error) {
  switch (error.kind()) {
    case sqlite::Error::Kind::NoRoom:
    case sqlite::Error::Kind::CannotOpen: return kStorageFull;
    case sqlite::Error::Kind::Locked: return kBusy;
    default: return kFault;
  }
}

}  // namespace

struct UploadQueue::Batch {
  std::vector<Upload> uploads;
  std::vector<record::Verdict> verdicts;
  std::vector<NewGame> games;
};

UploadQueue::UploadQueue(const Limits& limits, Store& store, StoreLog& log)
    : limits_(limits),
      store_(store),
      log_(log),
      byteLimiter_(limits.uploadMiBPerMinute() * std::int64_t{kMiB}, kMaxCountedClients) {}

void UploadQueue::submit(Upload upload) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(upload));
  arrived_.notify_one();
}

void UploadQueue::run(const std::stop_token& stop) {
  while (awaitUpload(stop)) {
    Batch batch;
    for (std::size_t bytes = 0; bytes < kBatchBytes;) {
      std::optional<Upload> upload = next();
      if (!upload) break;
      bytes += upload->bytes.size();
      verify(std::move(*upload), batch);
    }
    if (!batch.games.empty()) commit(batch, 0, batch.games.size());
  }
}

bool UploadQueue::awaitUpload(const std::stop_token& stop) {
  const auto hasUpload = [&] { return !waiting_.empty(); };
  while (store_.lackOfRoom() && !stop.stop_requested()) {
    retryWriter();
    std::unique_lock lock(mutex_);
    if (arrived_.wait_for(lock, stop, kRetryInterval, hasUpload)) return true;
  }
  std::unique_lock lock(mutex_);
  return arrived_.wait(lock, stop, hasUpload);
}

void UploadQueue::retryWriter() {
  try {
    store_.retryWriter();
    const std::optional<sqlite::Error> error = store_.lackOfRoom();
    error ? log_.reportNotStored(*error) : log_.reportRoomAgain();
  } catch (const std::exception& error) {
    log_.reportNotStored(error);
  }
}

std::optional<UploadQueue::Upload> UploadQueue::next() {
  const std::lock_guard lock(mutex_);
  if (waiting_.empty()) return std::nullopt;
  Upload upload = std::move(waiting_.front());
  waiting_.pop_front();
  return upload;
}

void UploadQueue::verify(Upload upload, Batch& batch) {
  try {
    const record::Report report = record::check(upload.bytes);
    if (report.verdict == record::Verdict::Unreadable) {
      return upload.done(whyUnreadable(upload.language, report));
    }
    NewGame game{upload.bytes, cleanShapeOf(report)};
    const auto bytes = static_cast<std::int64_t>(game.bytes());
    if (const auto wait = byteLimiter_.take(upload.client, RateLimiter::Clock::now(), bytes)) {
      const int limit = limits_.uploadMiBPerMinute();
      return upload.done(kTooManyBytes(upload.language, limit, wait->count()).retryIn(*wait));
    }
    batch.games.push_back(std::move(game));
    batch.verdicts.push_back(report.verdict);
    batch.uploads.push_back(std::move(upload));
  } catch (const std::exception& error) {
    fail(upload, error);
  }
}

void UploadQueue::commit(const Batch& batch, std::size_t first, std::size_t count) {
  std::vector<StoredGame> stored;
  try {
    stored = store_.add(std::span(batch.games).subspan(first, count));
  } catch (const std::exception& error) {
    if (sqlite::isLocked(error)) {
      // Or each would wait for the lock in its turn.
      for (std::size_t i = first; i < first + count; ++i) fail(batch.uploads[i], error);
      while (const std::optional<Upload> upload = next()) fail(*upload, error);
    } else if (count == 1) {
      fail(batch.uploads[first], error);
    } else {
      // On a full disk, a game that is small or already there can still succeed alone.
      for (std::size_t i = first; i < first + count; ++i) commit(batch, i, 1);
    }
  }
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (stored[i].isNew()) log_.reportStored();
    batch.uploads[first + i].done(AcceptedUpload{stored[i], batch.verdicts[first + i]});
  }
}

void UploadQueue::fail(const Upload& upload, const std::exception& error) {
  if (dynamic_cast<const StorageLimitReached*>(&error) != nullptr) {
    log_.reportLimit(limits_.storageMiB);
    upload.done(kStorageLimit(upload.language, limits_.storageMiB));
  } else if (const auto* ofDatabase = dynamic_cast<const sqlite::Error*>(&error)) {
    log_.reportNotStored(error);
    upload.done(problemOf(*ofDatabase)(upload.language));
  } else {
    log_.reportNotStored(error);
    upload.done(kFault(upload.language));
  }
}

}  // namespace yams::server
