// One bound on the memory that all request bodies take together.
//
// When it is reached, the body that has been arriving for longest is dropped. Slow senders thus
// make room for others, where refusing the newcomer would let a few of them stop all uploads.
#pragma once

#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace yams::server {

class BodyBudget {
 public:
  class Body {
   public:
    explicit Body(BodyBudget& budget) : budget_(budget) {}
    ~Body();
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    // False where the body has been dropped.
    [[nodiscard]] bool append(std::string_view bytes);

    // The whole body, which is now safe from being dropped; null where it has been.
    std::string* complete();

   private:
    void leaveQueue();
    void drop();

    BodyBudget& budget_;
    std::string bytes_;
    std::size_t charge_ = 0;
    bool dropped_ = false;
    std::optional<std::list<Body*>::iterator> place_;
  };

  explicit BodyBudget(std::size_t bytes) : limit_(bytes) {}

 private:
  std::mutex mutex_;  // Guards the bodies too, since one thread drops another's.
  std::list<Body*> arriving_;
  std::size_t used_ = 0;
  const std::size_t limit_;
};

}  // namespace yams::server
