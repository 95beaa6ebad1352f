// What stays on the terminal once the players have left a game.
#pragma once

#include "native_cli/cli/failure.hpp"
#include "native_cli/console/dialogue.hpp"
#include "native_cli/console/save_file.hpp"

namespace yams::cli {

// Where the record is, and what to do with it.
// A save that had failed is tried once more, and a record that no file holds is printed.
Exit printGameEnd(const Session& session, SaveFile& file);

// Offers the review of a finished game, and its upload where YAMS_SERVER is set.
void offerFollowUps(const Session& session, const SaveFile& file, solver::Engine& engine,
                    StandardDialogue& dialogue);

}  // namespace yams::cli
