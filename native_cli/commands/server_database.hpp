// The option that `serve` and `serve remove` share.
#pragma once

#include "native_cli/cli/call.hpp"
#include "native_cli/system/folders.hpp"

namespace yams::cli {

inline constexpr Option kServerDatabase{
    .name = "--db",
    .value = "FILE",
    .help = text::tr("Database (default: $XDG_DATA_HOME/yams/server.db)")};

inline Path serverDatabaseOf(const Call& call) {
  return call.text(kServerDatabase).value_or(dataFolder() / "server.db");
}

}  // namespace yams::cli
