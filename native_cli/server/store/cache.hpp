#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

namespace yams::server {

// The texts that were used last, up to a size. A game never changes, so none goes stale. Any thread
// may call it.
class Cache {
 public:
  using Value = std::shared_ptr<const std::string>;

  explicit Cache(std::size_t bytes) : limit_(bytes) {}

  // Null where it is not there.
  Value find(std::string_view key);
  void insert(std::string key, Value value);

 private:
  struct Entry {
    std::string key;
    Value value;

    std::size_t bytes() const;
  };

  std::mutex mutex_;
  std::list<Entry> entries_;  // The last used first.
  std::unordered_map<std::string_view, std::list<Entry>::iterator> byKey_;
  std::size_t used_ = 0;
  const std::size_t limit_;
};

}  // namespace yams::server
