// Release 1.0's words for its own types, as core/text has them for the live ones.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/released/record.hpp"
#include "core/text/card_lines.hpp"

namespace yams::released::text {

using yams::text::Language;

// Its name, with a curly apostrophe.
std::string nameOf(const RuleSet& rules);

// What sets a rule set apart, in a line that follows from its data.
std::string summaryOf(Language language, const RuleSet& rules);

// The five-alike box takes the name of its rule set.
std::string labelOf(Language language, const RuleSet& rules, Box box);
std::string_view labelOf(Language language, BotLevel level);
std::string_view labelOf(Language language, record::Verdict verdict);

// What to call each player, safe to print.
std::vector<std::string> displayNames(Language language, std::span<const Player> players);

// "Léa, Basile and Zoé".
std::string listOf(Language language, std::span<const std::string> items);

// "Basile wins with 255 points.", or the tie.
std::string outcome(Language language, std::span<const Player> players,
                    std::span<const ScoreCard> cards);

// One line each, safe to print.
std::string_view describe(Language language, Refusal refusal);
std::string describe(Language language, const record::Cause& cause);
std::string describe(Language language, const record::Report& report,
                     const record::Finding& finding);

// Why a report is not valid: its first error.
std::string firstError(Language language, const record::Report& report);

// Who won, or where an unfinished game stands. The report must hold a record.
std::string standingOf(Language language, const record::Report& report);

}  // namespace yams::released::text
