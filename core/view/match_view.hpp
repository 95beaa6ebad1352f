// All that a front end needs to set up a game and to draw it while it is played. The types that
// the comments name are in wasm/types/play.d.ts.
#pragma once

#include "core/base/json.hpp"
#include "core/record/report.hpp"
#include "core/text/phrase.hpp"

namespace yams::view {

// Choices
Json choicesView(text::Language language);

// Match
Json matchView(text::Language language, const Match& match);

// Offers: what an earlier turn would earn with these dice, in each box that Match::correct takes.
Json correctionsView(const Match& match, int turn, const Dice& dice);

// Summary. The report must hold a record.
Json summaryView(text::Language language, const record::Report& report);

}  // namespace yams::view
