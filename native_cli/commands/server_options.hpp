// The options of the commands that run a server, or use its database.
#pragma once

#include "native_cli/cli/call.hpp"
#include "native_cli/server/server.hpp"
#include "native_cli/system/folders.hpp"

namespace yams::cli {

inline constexpr Option kServerDatabase{
    .name = "--db",
    .value = "FILE",
    .help = text::tr("Database (default: $XDG_DATA_HOME/yams/server.db)")};

inline constexpr Option kPort{
    .name = "--port", .value = "N", .help = text::tr("Port (default: 3000; 0 for any free one)")};

inline int portOf(const Call& call) {
  return call.integer(kPort, 0, 65535).value_or(server::kDefaultPort);
}

inline Path serverDatabaseOf(const Call& call) {
  return call.text(kServerDatabase).value_or(dataFolder() / "server.db");
}

}  // namespace yams::cli
