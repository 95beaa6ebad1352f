#include "native_cli/server/tables/table_queue.hpp"

#include <algorithm>
#include <utility>

#include "native_cli/server/replies.hpp"
#include "native_cli/server/tables/table_problems.hpp"

namespace yams::server {
namespace {

WallTime wallTime() {
  return std::chrono::time_point_cast<WallTime::duration>(std::chrono::system_clock::now());
}

std::chrono::seconds removalInterval(const Limits& limits) {
  return std::min({kTableRemovalInterval, limits.unstartedTime, limits.abandonedTime});
}

}  // namespace

TableQueue::TableQueue(const Limits& limits, Store& store, StoreLog& log)
    : limits_(limits),
      store_(store),
      log_(log),
      tables_(store),
      nextRemoval_(Clock::now() + removalInterval(limits) / 60) {}

void TableQueue::submit(TableRequest request, Respond respond) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(request), std::move(respond)});
  }
  arrived_.notify_one();
}

void TableQueue::stopWaiting() {
  const std::lock_guard lock(mutex_);
  mayWait_ = false;
  arrived_.notify_one();
}

void TableQueue::run(const std::stop_token& stop) {
  for (bool mayWait = true; !stop.stop_requested();) {
    std::vector<Job> jobs;
    {
      std::unique_lock lock(mutex_);
      arrived_.wait_until(lock, stop, std::min(waiting_.nextEnd(), nextRemoval_),
                          [&] { return !jobs_.empty() || mayWait != mayWait_; });
      jobs.swap(jobs_);
      mayWait = mayWait_;
    }
    // Reads come first, while the tables are as the disk has them.
    std::vector<Job> changes;
    for (Job& job : jobs) {
      if (const auto* asked = std::get_if<ReadTable>(&job.request.what)) {
        read(job.request.id, job.request.language, asked->after, std::move(job.respond));
        tables_.trim();
      } else {
        changes.push_back(std::move(job));
      }
    }
    change(changes);
    for (auto& waiter : waiting_.takeEndedBy(mayWait ? Clock::now() : Clock::time_point::max())) {
      read(waiter.id, waiter.language, std::nullopt, std::move(waiter.respond));
    }
    if (Clock::now() >= nextRemoval_) removeOldTables();
    tables_.trim();
  }
}

void TableQueue::read(const std::string& id, text::Language language,
                      std::optional<std::int64_t> after, Respond respond) {
  const auto table = find(id, language);
  if (!table) return respond(problemReply(table.error()));
  if (!after || *after < (*table)->version()) return respond(stateReply((*table)->state()));
  if (waiting_.size() >= static_cast<std::size_t>(limits_.waitingRequests)) {
    return respond(problemReply(kBusy(language)));
  }
  waiting_.add({id, *after, language, std::move(respond), Clock::now() + limits_.waitTime});
}

void TableQueue::change(std::vector<Job>& jobs) {
  TableBatch batch(limits_, store_, tables_, wallTime());
  for (Job& job : jobs) job.response = changeReply(batch, job.request);
  try {
    batch.commit();
    if (!batch.changedIds().empty()) log_.reportStored();
    for (const std::string& id : batch.changedIds()) announce(id);
  } catch (const std::exception& error) {
    for (Job& job : jobs) job.response = problemReply(failure(error, job.request.language));
  }
  for (Job& job : jobs) job.respond(std::move(job.response));
}

Response TableQueue::changeReply(TableBatch& batch, const TableRequest& request) {
  const text::Language language = request.language;
  if (const auto* open = std::get_if<OpenTable>(&request.what)) {
    try {
      return batch.add(*open, language);
    } catch (const std::exception& error) {
      return problemReply(failure(error, language));
    }
  }
  const auto table = find(request.id, language);
  if (!table) return problemReply(table.error());
  const auto* seat = std::get_if<TakeSeat>(&request.what);
  return seat != nullptr ? batch.add(**table, *seat, language)
                         : batch.add(**table, std::get<SendMove>(request.what), language);
}

void TableQueue::announce(const std::string& id) {
  HostedTable* table = tables_.inMemory(id);
  if (table == nullptr) return;
  for (const auto& waiter : waiting_.takeBehind(id, table->version())) {
    waiter.respond(stateReply(table->state()));
  }
}

void TableQueue::removeOldTables() {
  nextRemoval_ = Clock::now() + removalInterval(limits_);
  try {
    store_.removeOldTables(wallTime() - limits_.unstartedTime, wallTime() - limits_.abandonedTime);
  } catch (const std::exception& error) {
    log_.reportNotStored(error);
  }
}

// A table that has had its time is gone at once, though its rows go later.
Result<HostedTable*, Problem> TableQueue::find(const std::string& id, text::Language language) {
  try {
    HostedTable* table = tables_.find(id);
    if (table == nullptr) return kUnknownTable(language);
    const bool isOpen = table->table().status() == play::TableStatus::Open;
    const auto lifetime = isOpen ? limits_.unstartedTime : limits_.abandonedTime;
    if (wallTime() - table->lastEventAt() > lifetime) return kUnknownTable(language);
    return table;
  } catch (const sqlite::Error& error) {
    if (error.kind() != sqlite::Error::Kind::Damaged) return failure(error, language);
    log_.reportDamagedTable(id);
    return kDamagedTable(language);
  }
}

Problem TableQueue::failure(const std::exception& error, text::Language language) {
  log_.reportNotStored(error);
  if (sqlite::lacksRoom(error)) return kNoRoomForMove(language);
  return (sqlite::isLocked(error) ? kBusy : kFault)(language);
}

}  // namespace yams::server
