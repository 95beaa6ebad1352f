#include "native_cli/server/tables/table_cache.hpp"

#include <span>
#include <utility>

#include "native_cli/server/game_id.hpp"
#include "native_cli/server/limits.hpp"

namespace yams::server {

HostedTable* TableCache::find(const std::string& id) {
  if (!isGameId(id)) return nullptr;
  try {
    return load(id);
  } catch (const sqlite::Error&) {
    forget(id);  // It may be half loaded.
    throw;
  }
}

HostedTable* TableCache::load(const std::string& id) {
  auto found = byId_.find(id);
  const bool isKnown = found != byId_.end();
  if (isKnown && found->second->isUnstored) return &found->second->table;

  // From the last event that is known, which shows that the table is still there.
  const std::vector<TableEvent> events =
      store_.tableEvents(id, isKnown ? found->second->table.eventCount() - 1 : 0);
  if (events.empty()) {
    forget(id);
    return nullptr;
  }
  if (!isKnown) {
    entries_.push_front({HostedTable(events.front())});
    found = byId_.emplace(id, entries_.begin()).first;
  }
  Entry& entry = *found->second;
  for (const TableEvent& event : std::span(events).subspan(1)) entry.table.replay(event);
  entries_.splice(entries_.begin(), entries_, found->second);
  bytes_ -= std::exchange(entry.countedBytes, entry.table.bytes());
  bytes_ += entry.countedBytes;
  return &entry.table;
}

HostedTable* TableCache::inMemory(const std::string& id) {
  const auto found = byId_.find(id);
  return found != byId_.end() ? &found->second->table : nullptr;
}

void TableCache::setUnstored(const std::string& id, bool isUnstored) {
  if (const auto found = byId_.find(id); found != byId_.end()) {
    found->second->isUnstored = isUnstored;
  }
}

void TableCache::forget(const std::string& id) {
  const auto found = byId_.find(id);
  if (found == byId_.end()) return;
  const auto entry = found->second;
  bytes_ -= entry->countedBytes;
  byId_.erase(found);
  entries_.erase(entry);
}

void TableCache::trim() {
  while (bytes_ > kTableCacheBytes) forget(entries_.back().table.id());
}

}  // namespace yams::server
