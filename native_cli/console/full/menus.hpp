// What each menu offers. A change of players is listed only if the game would take it. A correction
// is listed all the same, since its refusal says what stands in its way.
#pragma once

#include "native_cli/console/full/menu.hpp"
#include "native_cli/console/full/play_state.hpp"
#include "native_cli/console/session.hpp"

namespace yams::cli {

// During a correction, the main page is about that turn. The scores are those of the cursor's cell.
Menu menuOf(const MenuPage& page, const Session& session, const PlayState& state);

// For a correction whose cursor is on the cell that `other` filled.
Menu filledCellMenu(int other, const Session& session, const PlayState& state);

}  // namespace yams::cli
