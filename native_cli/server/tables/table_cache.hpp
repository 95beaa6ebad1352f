// The tables in memory, of which the least recently used make room. For one thread.
#pragma once

#include <list>
#include <string>
#include <unordered_map>

#include "native_cli/server/store/store.hpp"
#include "native_cli/server/tables/hosted_table.hpp"

namespace yams::server {

class TableCache {
 public:
  explicit TableCache(Store& store) : store_(store) {}

  // Null for an unknown table. It asks the database each time, since another process may have
  // removed the table. The pointer lasts until forget() or trim().
  HostedTable* find(const std::string& id);

  // The same without asking the database.
  HostedTable* inMemory(const std::string& id);

  // The table is ahead of the database, until it is said to be stored or is forgotten.
  void setUnstored(const std::string& id, bool isUnstored);

  void forget(const std::string& id);
  void trim();

 private:
  struct Entry {
    HostedTable table;
    std::size_t countedBytes = 0;
    bool isUnstored = false;
  };

  HostedTable* load(const std::string& id);

  Store& store_;
  std::list<Entry> entries_;  // The most recently used first.
  std::unordered_map<std::string, std::list<Entry>::iterator> byId_;
  std::size_t bytes_ = 0;
};

}  // namespace yams::server
