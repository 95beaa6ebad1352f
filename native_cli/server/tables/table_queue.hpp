// The one thread that owns the tables. Moves that arrive while the disk is busy share the next
// commit, and nobody is told of a move before it is on the disk.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "native_cli/server/limits.hpp"
#include "native_cli/server/store_log.hpp"
#include "native_cli/server/tables/table_batch.hpp"
#include "native_cli/server/tables/waiting_room.hpp"

namespace yams::server {

class TableQueue {
 public:
  TableQueue(const Limits& limits, Store& store, StoreLog& log);

  // `respond` is called once, from the queue's thread.
  void submit(TableRequest request, Respond respond);

  // From now on no request waits, so that none delays a shutdown.
  void stopWaiting();

 private:
  using Clock = WaitingRoom::Clock;

  struct Job {
    TableRequest request;
    Respond respond;
    Response response = {};
  };

  void run(const std::stop_token& stop);
  void read(const std::string& id, text::Language language, std::optional<std::int64_t> after,
            Respond respond);
  void change(std::vector<Job>& jobs);
  Response changeReply(TableBatch& batch, const TableRequest& request);
  void announce(const std::string& id);
  void removeOldTables();

  Result<HostedTable*, Problem> find(const std::string& id, text::Language language);
  Problem failure(const std::exception& error, text::Language language);

  const Limits limits_;
  Store& store_;
  StoreLog& log_;
  TableCache tables_;
  WaitingRoom waiting_;
  Clock::time_point nextRemoval_;

  std::mutex mutex_;  // Guards the next two.
  std::vector<Job> jobs_;
  bool mayWait_ = true;
  std::condition_variable_any arrived_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace yams::server
