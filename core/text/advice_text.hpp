// The solver's words: actions, what they cost, and why a position is impossible.
#pragma once

#include <string>

#include "core/solver/turn_advice.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// The action as a command, the same in every language: "keep 666", "keep -" or "score full".
std::string idOf(const Rules& rules, const solver::Action& action);

// "The Yam's rules have no box One pair."
std::string notOnCard(Language language, const Rules& rules, std::string_view id);

// "Keep 6 6 6", "Roll all five" or "Score Full house".
std::string labelOf(Language language, const Rules& rules, const solver::Action& action);

// "best" or "-1.69".
std::string costOf(Language language, const solver::Option& option);

// A one-line reason.
std::string describe(Language language, const Rules& rules, const solver::Position& position,
                     solver::Impossible impossible);

}  // namespace yams::text
