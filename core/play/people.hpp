// The moves by which people come and go. But for a new name, they need real dice.
#pragma once

#include "core/base/result.hpp"
#include "core/game/match.hpp"
#include "core/play/change.hpp"
#include "core/play/move.hpp"

namespace yams::play {

// Each changes the match, unless it is refused.
Result<Change, Refused> changePeople(Match& match, const Rename& rename);
Result<Change, Refused> changePeople(Match& match, const Join& join);
Result<Change, Refused> changePeople(Match& match, const Leave& leave);
Result<Change, Refused> changePeople(Match& match, const Skip& skip);
Result<Change, Refused> changePeople(Match& match, const Back& back);
Result<Change, Refused> changePeople(Match& match, const Finish&);

}  // namespace yams::play
