// A value that is made when first asked for. Threads may ask at once: each may then make it, so
// making it must be a pure function, and all get the copy that was ready first.
#pragma once

#include <atomic>
#include <memory>

namespace yams {

template <class Value>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy&) = delete;
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(std::memory_order_relaxed); }

  template <class Make>
  const Value& get(Make make) const {
    const Value* ready = value_.load(std::memory_order_acquire);
    if (ready != nullptr) return *ready;
    std::unique_ptr<const Value> made(new Value(make()));
    return value_.compare_exchange_strong(ready, made.get()) ? *made.release() : *ready;
  }

 private:
  mutable std::atomic<const Value*> value_ = nullptr;
};

}  // namespace yams
