// A stay at a table, from sitting down to the last rematch. `yams host` and `yams join` share it.
#pragma once

#include <optional>
#include <string>

#include "native_cli/cli/options.hpp"
#include "native_cli/table/seat_file.hpp"
#include "native_cli/table/table_api.hpp"

namespace yams::cli {

inline constexpr Option kOwnName{
    .name = "--name", .value = "NAME", .help = text::tr("Your name at the table (default: ask)")};
inline constexpr Option kTableOut{
    .name = "--out",
    .value = "FILE",
    .help = text::tr("Where to save the finished game (default: a new file here)")};

struct Visit {
  std::string id;
  std::optional<TableSeat> seat = std::nullopt;  // From a private link.
  std::string address;                           // Of the server, as others reach it.
  bool hosts = false;                            // Whether this program is that server.
};

Exit visitTable(const Call& call, const TableApi& api, Visit visit);

}  // namespace yams::cli
