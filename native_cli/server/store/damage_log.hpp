// Names each damaged game to the operator, once and not at each request.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "core/text/phrase.hpp"

namespace yams::server {

enum class Damage {
  Game,        // It cannot be served.
  CleanShape,  // The upload is intact, and stands in for it.
};

// Any thread may call it.
class DamageLog {
 public:
  explicit DamageLog(text::Language language) : language_(language) {}

  void report(std::string_view id, Damage damage);
  void reportMended(std::string_view id);
  bool has(std::string_view id, Damage damage);

 private:
  const text::Language language_;
  std::mutex mutex_;
  std::set<std::pair<std::string, Damage>> reported_;
};

}  // namespace yams::server
