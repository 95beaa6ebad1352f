// Values that are made when first asked for, by key. As with Lazy, threads may ask at once, so
// making a value must be a pure function. Nothing is ever removed or moved.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace yams {

// The keys must be well mixed: their bits spell the way down a tree.
template <class Value>
class LazyMap {
 public:
  // Null until it is made.
  const Value* find(std::uint64_t key) const {
    const Entry* entry = linkTo(key).entry.load(std::memory_order_acquire);
    return entry != nullptr && entry->key == key ? &entry->value : nullptr;
  }

  // Keeps the value, unless another thread was quicker, and returns the one that is kept.
  const Value& keep(std::uint64_t key, Value value) const {
    std::unique_ptr<const Entry> made(new Entry{key, std::move(value)});
    for (;;) {
      const Entry* there = nullptr;
      if (linkTo(key).entry.compare_exchange_strong(there, made.get())) break;
      if (there->key == key) return there->value;
    }
    return made.release()->value;
  }

  // What each value takes, besides what it points to.
  static constexpr std::size_t entrySize() { return sizeof(Entry); }

 private:
  static constexpr std::size_t kRoots = 1 << 14;
  static constexpr std::size_t kBranches = 2;

  struct Entry;

  struct Link {
    ~Link() { delete entry.load(std::memory_order_relaxed); }

    mutable std::atomic<const Entry*> entry = nullptr;
  };

  struct Entry {
    std::uint64_t key;
    Value value;
    std::array<Link, kBranches> below = {};
  };

  // The link that holds the key, or else the empty one at which it belongs.
  const Link& linkTo(std::uint64_t key) const {
    const Link* link = &roots_[key % kRoots];
    for (std::uint64_t way = key / kRoots;; way /= kBranches) {
      const Entry* entry = link->entry.load(std::memory_order_acquire);
      if (entry == nullptr || entry->key == key) return *link;
      link = &entry->below[way % kBranches];
    }
  }

  std::vector<Link> roots_ = std::vector<Link>(kRoots);
};

}  // namespace yams
