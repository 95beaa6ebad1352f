// The game's own words: boxes, rule sets, players, refusals and the outcome.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/score_card.hpp"
#include "core/rules/box_names.hpp"
#include "core/text/card_lines.hpp"
#include "core/text/phrase.hpp"
#include "core/yams/player.hpp"
#include "core/yams/refusal.hpp"

namespace yams::text {

inline constexpr Phrase kSpread = trIn("card", "Spread");

// Its name, with the apostrophe of our sentences.
std::string nameOf(const Rules& rules);

// What sets a rule set apart, in a line that follows from its data.
std::string summaryOf(Language language, const Rules& rules);

// The usual name of a box's id, or else the id itself.
std::string labelOfId(Language language, std::string_view id);

// The label that the rules give it, or else that of its id. It is safe to print.
std::string labelOf(Language language, const Rules& rules, Box box);

// "Full house", or "Full house, column 2" where the card has several.
std::string labelOf(Language language, const Rules& rules, Cell cell);

// "Down", and what such a column takes: "Only the next box from the top."
std::string_view labelOf(Language language, ColumnKind kind);
std::string_view takesOf(Language language, ColumnKind kind);

std::string_view labelOf(Language language, BotLevel level);

using yams::kLongestName;

// What to call each player, safe to print: a blank name becomes "Player 2", a very long one is cut,
// and equal names are told apart by their seat.
std::vector<std::string> displayNames(Language language, std::span<const Player> players);

// "left" or "away", and nothing for a player who is at the table.
std::string_view statusOf(Language language, const ScoreCard& card);

// "Léa, Basile and Zoé".
std::string listOf(Language language, std::span<const std::string> items);

// A one-line reason.
std::string_view describe(Language language, Refusal refusal);

// "Basile wins with 255 points.", or the tie.
std::string outcome(Language language, std::span<const Player> players,
                    std::span<const ScoreCard> cards);

}  // namespace yams::text
