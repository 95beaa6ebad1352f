// So many uploads a minute for each client. A client's minute starts with its first upload.
#pragma once

#include <chrono>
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
  RateLimiter(int perMinute, std::size_t maxClients)
      : perMinute_(perMinute), maxClients_(maxClients) {}

  // Counts an upload, or says how long the client must wait.
  std::optional<std::chrono::seconds> take(const std::string& client, Clock::time_point now);

 private:
  struct Minute {
    Clock::time_point end;
    int uploads = 0;
  };

  void forgetOldest();

  const int perMinute_;
  const std::size_t maxClients_;
  std::mutex mutex_;
  std::unordered_map<std::string, Minute> minutes_;
  std::deque<std::string> oldestFirst_;
};

}  // namespace yams::server
