#include "native_cli/server/upload_queue.hpp"

#include <nlohmann/json.hpp>

#include "core/record/write.hpp"
#include "core/text/finding_text.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::server {
namespace {

constexpr text::Phrase kNotStored{"yams: Games cannot be stored: {0}.",
                                  "yams : Impossible d'enregistrer les parties : {0}."};

// Bounds a batch's memory, and how long its first upload waits for the others.
constexpr std::size_t kBatchBytes = kMiB;

Problem whyUnreadable(text::Language language, const record::Report& report) {
  const record::Code code = report.findings.front().code;
  return {code == record::Code::TooLarge ? Status::ContentTooLarge : Status::BadRequest, idOf(code),
          text::firstError(language, report)};
}

}  // namespace

struct UploadQueue::Batch {
  std::vector<Upload> uploads;
  std::vector<record::Verdict> verdicts;
  std::vector<NewGame> games;
};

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
  std::unique_lock lock(mutex_);
  return arrived_.wait(lock, stop, [&] { return !waiting_.empty(); });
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
    batch.games.push_back({upload.bytes, toLine(claimedJson(report))});
    batch.verdicts.push_back(report.verdict);
    batch.uploads.push_back(std::move(upload));
  } catch (const std::exception& error) {
    upload.done(diagnose(error)(upload.language));
  }
}

void UploadQueue::commit(const Batch& batch, std::size_t first, std::size_t count) {
  std::vector<StoredGame> stored;
  try {
    stored = store_.add(std::span(batch.games).subspan(first, count));
  } catch (const std::exception& error) {
    if (count == 1) {
      const Upload& upload = batch.uploads[first];
      return upload.done(diagnose(error)(upload.language));
    }
    // On a full disk, a game that is small or already there can still succeed alone.
    for (std::size_t i = first; i < first + count; ++i) commit(batch, i, 1);
  }
  for (std::size_t i = 0; i < stored.size(); ++i) {
    if (stored[i].isNew) lastFailure_.clear();
    batch.uploads[first + i].done(AcceptedUpload{stored[i], batch.verdicts[first + i]});
  }
}

// The operator is told once, not for each upload that a full disk turns away.
const ProblemKind& UploadQueue::diagnose(const std::exception& error) {
  if (lastFailure_ != error.what()) cli::tell(kNotStored(language_, error.what()));
  lastFailure_ = error.what();
  const auto* ofDatabase = dynamic_cast<const sqlite::Error*>(&error);
  const bool isFull = ofDatabase != nullptr && ofDatabase->kind() == sqlite::Error::Kind::NoRoom;
  return isFull ? kStorageFull : kFault;
}

}  // namespace yams::server
