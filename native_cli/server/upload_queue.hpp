// The thread that verifies and stores uploads, so that neither a large record nor a slow disk holds
// up a reader. Uploads that arrive while the disk is busy share the next commit.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "core/record/diagnosis.hpp"
#include "native_cli/server/limits.hpp"
#include "native_cli/server/problems.hpp"
#include "native_cli/server/rate_limiter.hpp"
#include "native_cli/server/store/store.hpp"
#include "native_cli/server/store_log.hpp"

namespace yams::server {

struct AcceptedUpload {
  StoredGame game;
  record::Verdict verdict;
};

using UploadResult = Result<AcceptedUpload, Problem>;

class UploadQueue {
 public:
  struct Upload {
    std::string_view bytes;  // They must last until `done` is called.
    std::string client;
    text::Language language;
    std::function<void(const UploadResult&)> done;  // Called once, from the queue's thread.
  };

  UploadQueue(const Limits& limits, Store& store, StoreLog& log);

  void submit(Upload upload);

 private:
  struct Batch;

  void run(const std::stop_token& stop);
  bool awaitUpload(const std::stop_token& stop);
  void retryWriter();
  std::optional<Upload> next();
  void verify(Upload upload, Batch& batch);
  void commit(const Batch& batch, std::size_t first, std::size_t count);
  void fail(const Upload& upload, const std::exception& error);

  const Limits limits_;
  Store& store_;
  StoreLog& log_;
  RateLimiter byteLimiter_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Upload> waiting_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace yams::server
