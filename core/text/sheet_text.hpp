// Any rule set, explained from its data. All of it is safe to print.
#pragma once

#include <span>
#include <string>

#include "core/rules/rules.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// Its name, which is never blank.
std::string titleOf(Language language, const Rules& rules);

// What sets it apart, in a line.
std::string overviewOf(Language language, const Rules& rules);

// "Three alike and a pair, or five alike".
std::string needsOf(Language language, std::span<const Pattern> patterns);
std::string needsOf(Language language, const Rules& rules, Box box);

// "The sum of the five dice + 20", and for the margin of a sheet "total + 20".
std::string paysOf(Language language, const Rules& rules, Box box);
std::string shortPaysOf(Language language, const Rules& rules, Box box);

// "The sum of the five dice", as a choice.
std::string labelOf(Language language, PaidDice dice);

// "Difference", as a choice.
std::string labelOf(Language language, Spread spread);

// "Down", or "Free ×2".
std::string headingOf(Language language, const ColumnDefinition& column);

// The boxes that it takes, and its multiplier.
std::string explanationOf(Language language, const ColumnDefinition& column);

// Sentences, which are empty where the rules have no such thing.
std::string bonusOf(Language language, const Rules& rules);
std::string spreadOf(Language language, const Rules& rules);
std::string jokerOf(Language language, const Rules& rules);
std::string strikingOf(Language language, const Rules& rules);

}  // namespace yams::text
