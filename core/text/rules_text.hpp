// The game's own words: boxes, rule sets, players, refusals and the outcome.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/phrase.hpp"
#include "core/yams/player.hpp"
#include "core/yams/refusal.hpp"
#include "core/yams/score_card.hpp"

namespace yams::text {

// The lines of a card that are not boxes.
inline constexpr Phrase kSubtotal = tr("Subtotal").releasedWith("Sous-total");
inline constexpr Phrase kBonus = tr("Bonus").releasedWith("Bonus");
inline constexpr Phrase kExtra = tr("Extras").releasedWith("Primes");
inline constexpr Phrase kTotal = tr("Total").releasedWith("Total");

// Its name, with the apostrophe of our sentences.
std::string nameOf(const RuleSet& rules);

// What sets a rule set apart, in a line that follows from its data.
std::string summaryOf(Language language, const RuleSet& rules);

// The five-alike box takes the name of its rule set.
std::string labelOf(Language language, const RuleSet& rules, Box box);

std::string_view labelOf(Language language, BotLevel level);

using yams::kLongestName;

// What to call each player, safe to print: a blank name becomes "Player 2", a very long one is cut,
// and equal names are told apart by their seat.
std::vector<std::string> displayNames(Language language, std::span<const Player> players);

// "Léa, Basile and Zoé".
std::string listOf(Language language, std::span<const std::string> items);

// A one-line reason.
std::string_view describe(Language language, Refusal refusal);

// "Basile wins with 255 points.", or the tie.
std::string outcome(Language language, std::span<const Player> players,
                    std::span<const ScoreCard> cards);

}  // namespace yams::text
