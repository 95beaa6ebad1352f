// The history of games: a table for both consoles, and the screen on which one is chosen.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/g2048/session.hpp"
#include "core/text/phrase.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli::g2048_console {

inline constexpr text::Phrase kEmptyHistory =
    text::tr("The history is empty. A game goes there when another replaces it.");

// The headings, then a line for each game, numbered from 1.
std::vector<std::string> historyTable(text::Language language, const g2048::Session& session);

// A click on a game has its index as its target.
void drawHistory(Canvas& canvas, text::Language language, const g2048::Session& session,
                 std::size_t selected);

}  // namespace yams::cli::g2048_console
