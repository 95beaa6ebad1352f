// Before a table's game: sitting down, and waiting for the start. It is by lines in both consoles,
// so that the link and its QR code stay in view.
#pragma once

#include "native_cli/console/dialogue.hpp"
#include "native_cli/table/remote_table.hpp"

namespace yams::cli {

// Seats the user where that is still possible, and asks for a name if there is none. False where
// they leave instead.
bool takeSeat(text::Language language, RemoteTable& table, std::optional<std::string> name,
              StandardDialogue& dialogue);

// False where the user leaves first.
bool awaitStart(text::Language language, RemoteTable& table, StandardDialogue& dialogue);

}  // namespace yams::cli
