// Tells the operator why nothing can be stored, once and not for each request that is turned away.
// Any thread may call it.
#pragma once

#include <exception>
#include <mutex>
#include <string>
#include <string_view>

#include "core/text/language.hpp"

namespace yams::server {

class StoreLog {
 public:
  explicit StoreLog(text::Language language) : language_(language) {}

  void reportNotStored(const std::exception& error);
  void reportLimit(int storageMiB);
  void reportRoomAgain();
  void reportDamagedTable(std::string_view id);

  // The next failure is news again.
  void reportStored();

 private:
  void tellOnce(std::string message);

  const text::Language language_;
  std::mutex mutex_;
  std::string lastMessage_;
};

}  // namespace yams::server
