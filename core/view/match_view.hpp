// All that a front end needs to set up a game and to draw it while it is played. The types that
// the comments name are in wasm/types/play.d.ts.
#pragma once

#include <optional>

#include "core/base/json.hpp"
#include "core/play/live_game.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// Choices
Json choicesView(text::Language language);

// Match
Json matchView(text::Language language, const play::LiveGame& live);

// Step, after the move that made this change, if one did.
Json stepView(text::Language language, const play::LiveGame& live,
              const std::optional<play::Change>& change = std::nullopt);

// BoxChoices, for an earlier turn that would be corrected as the draft says.
Json correctionView(text::Language language, const Match& match, const play::Correct& draft);

// Summary. The report must hold a record.
Json summaryView(text::Language language, const record::Report& report);

}  // namespace yams::view
