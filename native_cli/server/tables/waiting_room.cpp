#include "native_cli/server/tables/waiting_room.hpp"

#include <utility>

namespace yams::server {

WaitingRoom::Clock::time_point WaitingRoom::nextEnd() const {
  return waiters_.empty() ? Clock::time_point::max() : waiters_.front().end;
}

void WaitingRoom::add(Waiter waiter) {
  const auto added = waiters_.insert(waiters_.end(), std::move(waiter));
  byId_.emplace(added->id, added);
}

template <class Picks>
void WaitingRoom::take(const std::string& id, Picks picks, std::vector<Waiter>& taken) {
  for (auto [entry, end] = byId_.equal_range(id); entry != end;) {
    if (picks(*entry->second)) {
      taken.push_back(std::move(*entry->second));
      waiters_.erase(entry->second);
      entry = byId_.erase(entry);
    } else {
      ++entry;
    }
  }
}

std::vector<WaitingRoom::Waiter> WaitingRoom::takeBehind(const std::string& id,
                                                         std::int64_t version) {
  const auto isBehind = [&](const Waiter& waiter) { return waiter.after < version; };
  std::vector<Waiter> taken;
  take(id, isBehind, taken);
  return taken;
}

std::vector<WaitingRoom::Waiter> WaitingRoom::takeEndedBy(Clock::time_point time) {
  const auto hasEnded = [&](const Waiter& waiter) { return waiter.end <= time; };
  std::vector<Waiter> taken;
  while (!waiters_.empty() && hasEnded(waiters_.front())) {
    take(std::string(waiters_.front().id), hasEnded, taken);
  }
  return taken;
}

}  // namespace yams::server
