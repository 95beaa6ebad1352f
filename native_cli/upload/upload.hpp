// Sends a record to a server. The same bytes always get the same id, so any attempt whose fate is
// unknown is safe to repeat.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/phrase.hpp"

namespace yams::cli {

struct UploadTarget {
  std::string server;
  std::chrono::seconds timeout{15};  // For one attempt.
};

struct UploadedGame {
  std::string id;
  std::string link;
};

// $YAMS_SERVER, unless it is empty.
std::optional<std::string> configuredServer();

// That one, or else the one that `yams serve` starts on this machine.
std::string defaultServer();

// Says on standard error when it waits to try again. Throws a Failure that names the cause.
UploadedGame uploadGame(text::Language language, const UploadTarget& target,
                        std::string_view record);

// The id and the link, a line each.
std::string describe(text::Language language, const UploadedGame& game);

}  // namespace yams::cli
