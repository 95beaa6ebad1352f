#include "native_cli/server/store/cache.hpp"

#include <iterator>

namespace yams::server {

std::size_t Cache::Entry::bytes() const {
  constexpr std::size_t kBookkeeping = 384;  // The nodes and allocations around the two texts.
  return key.size() + value->bytes.size() + kBookkeeping;
}

Cache::Value Cache::find(std::string_view key, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  const auto found = byKey_.find(key);
  if (found == byKey_.end() || found->second->expiry <= now) return nullptr;
  entries_.splice(entries_.begin(), entries_, found->second);
  return entries_.front().value;
}

void Cache::insert(std::string key, Value value, Clock::time_point expiry) {
  const std::lock_guard lock(mutex_);
  if (const auto found = byKey_.find(key); found != byKey_.end()) erase(found->second);
  const Entry& entry = entries_.emplace_front(Entry{std::move(key), std::move(value), expiry});
  byKey_.emplace(entry.key, entries_.begin());
  used_ += entry.bytes();
  while (used_ > limit_) erase(std::prev(entries_.end()));
}

void Cache::erase(std::list<Entry>::iterator entry) {
  used_ -= entry->bytes();
  byKey_.erase(entry->key);
  entries_.erase(entry);
}

}  // namespace yams::server
