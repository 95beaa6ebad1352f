// A seat at a table, kept in the user's data folder so that the same command takes it up again.
#pragma once

#include <optional>
#include <string>

#include "core/play/witness.hpp"

namespace yams::cli {

struct TableSeat {
  std::string id;  // Of the table.
  std::string name = {};
  std::string key = {};  // Empty until the server has given one.
  play::Witness witness = {};
};

// With no name, any seat at that table.
std::optional<TableSeat> findSeat(const std::string& id, const std::optional<std::string>& name);

// False where it could not be written.
bool keepSeat(const TableSeat& seat);

void forgetSeat(const TableSeat& seat);

// The seat in a private link: "…#/table/ID/PLAYER-KEY-NONCE-COMMITMENT".
std::optional<TableSeat> seatInLink(const std::string& id, std::string_view link);
std::string privateLinkTo(std::string_view server, const TableSeat& seat);

}  // namespace yams::cli
