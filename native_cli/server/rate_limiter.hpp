// So many uploads, or bytes, a minute for each client. A client's minute starts with its first
// upload.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

namespace yams::server {

// Any thread may call it.
class RateLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  // 0 is no limit. Beyond `maxClients`, the client whose minute began first is forgotten.
  RateLimiter(std::int64_t perMinute, std::size_t maxClients)
      : perMinute_(perMinute), maxClients_(maxClients) {}

  // Counts an amount, or says how long the client must wait. The last one may cross the limit.
  std::optional<std::chrono::seconds> take(const std::string& client, Clock::time_point now,
                                           std::int64_t amount = 1);

 private:
  struct Minute {
    Clock::time_point end;
    std::int64_t used = 0;
  };

  void forgetOldest();

  const std::int64_t perMinute_;
  const std::size_t maxClients_;
  std::mutex mutex_;
  std::unordered_map<std::string, Minute> minutes_;
  std::deque<std::string> oldestFirst_;
};

}  // namespace yams::server
