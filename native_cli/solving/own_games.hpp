// The games that `train` and `progress` learn from.
#pragma once

#include "core/analysis/progress.hpp"
#include "native_cli/cli/call.hpp"
#include "native_cli/system/files.hpp"

namespace yams::cli {

inline constexpr Option kOwnRecords{
    .name = "FILE|DIR",
    .help = text::tr("Your games (default: those of this folder, and the daily games)"),
    .repeats = true};
inline constexpr Option kTrainee{
    .name = "--player",
    .value = "NAME",
    .help = text::tr("Whose games (default: the person who has played most)")};

// Where the daily games are saved. It may not exist yet.
Path dailyFolder();

// A path that the call names and that holds no record is said on standard error.
solver::PlayedGames ownGames(const Call& call);

// With no game at all, and no name given, it is a person with no game.
solver::PlayedGames::Person personAsked(const Call& call, const solver::PlayedGames& games);

}  // namespace yams::cli
