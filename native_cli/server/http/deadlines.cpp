#include "native_cli/server/http/deadlines.hpp"

#include <sys/socket.h>

namespace yams::server {

Deadlines::Timer::Timer(Deadlines& owner, int socket, std::chrono::seconds allowed)
    : owner_(owner), socket_(socket), allowed_(allowed), end_(Clock::now() + allowed) {
  const std::lock_guard lock(owner_.mutex_);
  place_ = owner_.timers_.insert(owner_.timers_.end(), this);
}

Deadlines::Timer::~Timer() {
  const std::lock_guard lock(owner_.mutex_);
  owner_.timers_.erase(place_);
}

void Deadlines::watch(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kInterval{500};
  std::unique_lock lock(mutex_);
  while (!stopped_.wait_for(lock, stop, kInterval, [&] { return stop.stop_requested(); })) {
    const Clock::time_point now = Clock::now();
    for (const Timer* timer : timers_) {
      // libmicrohttpd then sees the connection end, and closes the socket on its own thread.
      if (timer->end() <= now) shutdown(timer->socket_, SHUT_RDWR);
    }
  }
}

}  // namespace yams::server
