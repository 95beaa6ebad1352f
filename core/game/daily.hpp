// The daily game: one player, and the same dice for everyone on a date.
#pragma once

#include "core/game/match.hpp"

namespace yams {

// Makes `setup` the daily game of its date, which must be YYYY-MM-DD. Records depend on its seed.
Setup asDaily(Setup setup);

bool isDaily(const Setup& setup);

}  // namespace yams
