#include "native_cli/server/store/cache.hpp"

namespace yams::server {

std::size_t Cache::Entry::bytes() const {
  constexpr std::size_t kBookkeeping = 256;  // The nodes and allocations around the two texts.
  return key.size() + value->size() + kBookkeeping;
}

Cache::Value Cache::find(std::string_view key) {
  const std::lock_guard lock(mutex_);
  const auto found = byKey_.find(key);
  if (found == byKey_.end()) return nullptr;
  entries_.splice(entries_.begin(), entries_, found->second);
  return entries_.front().value;
}

void Cache::insert(std::string key, Value value) {
  const std::lock_guard lock(mutex_);
  if (byKey_.contains(key)) return;
  const Entry& entry = entries_.emplace_front(Entry{std::move(key), std::move(value)});
  byKey_.emplace(entry.key, entries_.begin());
  used_ += entry.bytes();
  while (used_ > limit_) {
    used_ -= entries_.back().bytes();
    byKey_.erase(entries_.back().key);
    entries_.pop_back();
  }
}

}  // namespace yams::server
