// Whether a record may go on.
#pragma once

#include "core/base/result.hpp"
#include "core/record/check.hpp"

namespace yams::play {

enum class ResumeError {
  NotValid,         // Saving it again would drop what follows its first error, or hide that error.
  BotWithRealDice,  // It is unfinished, and has a bot but no seed.
  AtATable,         // It is unfinished, and its dice are a server's.
};

// The record's game, finished or not.
Result<Match, ResumeError> resume(const record::Report& report);

}  // namespace yams::play
