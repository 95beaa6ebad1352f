// Cuts off clients that take too long over a request. libmicrohttpd only times silence, so a byte
// now and then would hold a connection for ever.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace yams::server {

class Deadlines {
 public:
  using Clock = std::chrono::steady_clock;

  // One connection's deadline. It must be destroyed before the socket is closed.
  class Timer {
   public:
    Timer(Deadlines& owner, int socket, std::chrono::seconds allowed);
    ~Timer();
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    // These are called for each request, and take no lock.
    void restart() { setEnd(Clock::now() + allowed_); }
    void extend(Clock::duration more) { setEnd(end() + more); }
    void stop() { setEnd(Clock::time_point::max()); }

   private:
    friend Deadlines;

    Clock::time_point end() const { return end_.load(std::memory_order_relaxed); }
    void setEnd(Clock::time_point time) { end_.store(time, std::memory_order_relaxed); }

    Deadlines& owner_;
    const int socket_;
    const std::chrono::seconds allowed_;
    std::atomic<Clock::time_point> end_;
    std::list<Timer*>::iterator place_;
  };

 private:
  void watch(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any stopped_;
  std::list<Timer*> timers_;
  std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

}  // namespace yams::server
