#pragma once

#include <chrono>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "native_cli/server/store/part.hpp"

namespace yams::server {

// The texts that were used last, up to a size. Each expires, since another program may remove its
// game. Any thread may call it.
class Cache {
 public:
  using Clock = std::chrono::steady_clock;
  using Value = std::shared_ptr<const PartText>;

  explicit Cache(std::size_t bytes) : limit_(bytes) {}

  // Null where it is not there, or has expired.
  Value find(std::string_view key, Clock::time_point now);
  void insert(std::string key, Value value, Clock::time_point expiry);

 private:
  struct Entry {
    std::string key;
    Value value;
    Clock::time_point expiry;

    std::size_t bytes() const;
  };

  void erase(std::list<Entry>::iterator entry);

  std::mutex mutex_;
  std::list<Entry> entries_;  // The last used first.
  std::unordered_map<std::string_view, std::list<Entry>::iterator> byKey_;
  std::size_t used_ = 0;
  const std::size_t limit_;
};

}  // namespace yams::server
