// The requests that wait for a table's next version. Each is a suspended connection, and holds no
// thread. For one thread.
#pragma once

#include <chrono>
#include <list>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/text/language.hpp"
#include "native_cli/server/http/message.hpp"

namespace yams::server {

class WaitingRoom {
 public:
  using Clock = std::chrono::steady_clock;

  struct Waiter {
    std::string id;
    std::int64_t after;
    text::Language language;
    Respond respond;
    Clock::time_point end;  // No earlier than that of any other waiter.
  };

  std::size_t size() const { return waiters_.size(); }
  Clock::time_point nextEnd() const;

  void add(Waiter waiter);

  // These two let waiters go: those for whom this version is new, and those whose time is up.
  std::vector<Waiter> takeBehind(const std::string& id, std::int64_t version);
  std::vector<Waiter> takeEndedBy(Clock::time_point time);

 private:
  template <class Picks>
  void take(const std::string& id, Picks picks, std::vector<Waiter>& taken);

  std::list<Waiter> waiters_;  // In the order of their ends.
  std::unordered_multimap<std::string, std::list<Waiter>::iterator> byId_;
};

}  // namespace yams::server
