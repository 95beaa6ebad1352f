// Requests that change tables and share one commit. Each is judged as it is added, and none is
// answered before the commit, since even a refusal may rest on a change that the disk turns down.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "native_cli/server/limits.hpp"
#include "native_cli/server/tables/table_cache.hpp"
#include "native_cli/server/tables/table_request.hpp"

namespace yams::server {

class TableBatch {
 public:
  TableBatch(const Limits& limits, Store& store, TableCache& tables, WallTime now)
      : limits_(limits), store_(store), tables_(tables), now_(now) {}

  // The reply to give once the batch is stored. `table` is the one that the request names.
  Response add(const OpenTable& open, text::Language language);
  Response add(HostedTable& table, const TakeSeat& seat, text::Language language);
  Response add(HostedTable& table, const SendMove& move, text::Language language);

  // Where it throws, the tables are as they were before the batch.
  void commit();

  const std::set<std::string>& changedIds() const { return changedIds_; }

 private:
  void keep(TableEvent event);
  void keepFinishedGame(const HostedTable& table);

  const Limits& limits_;
  Store& store_;
  TableCache& tables_;
  const WallTime now_;
  std::vector<TableEvent> events_;
  std::vector<TableGame> games_;
  std::set<std::string> changedIds_;
};

}  // namespace yams::server
