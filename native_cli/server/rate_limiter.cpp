#include "native_cli/server/rate_limiter.hpp"

namespace yams::server {

std::optional<std::chrono::seconds> RateLimiter::take(const std::string& client,
                                                      Clock::time_point now, std::int64_t amount) {
  if (perMinute_ == 0) return std::nullopt;
  const std::lock_guard lock(mutex_);
  while (!oldestFirst_.empty() && minutes_.at(oldestFirst_.front()).end <= now) forgetOldest();

  if (!minutes_.contains(client)) {
    if (minutes_.size() >= maxClients_) forgetOldest();
    minutes_.emplace(client, Minute{now + std::chrono::minutes(1)});
    oldestFirst_.push_back(client);
  }
  Minute& minute = minutes_.at(client);
  if (minute.used >= perMinute_) return std::chrono::ceil<std::chrono::seconds>(minute.end - now);
  minute.used += amount;
  return std::nullopt;
}

void RateLimiter::forgetOldest() {
  minutes_.erase(oldestFirst_.front());
  oldestFirst_.pop_front();
}

}  // namespace yams::server
