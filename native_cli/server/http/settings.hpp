#pragma once

#include "core/text/phrase.hpp"
#include "native_cli/server/limits.hpp"

namespace yams::server {

struct HttpSettings {
  text::Language language;  // The operator's, and that of clients who ask for none.
  Limits limits;
  bool trustsProxy = false;  // Whether X-Forwarded-For and X-Forwarded-Proto are believed.
  bool logsRequests = true;
};

}  // namespace yams::server
