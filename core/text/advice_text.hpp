// The solver's words: actions, what they cost, and why a position is impossible.
#pragma once

#include <string>

#include "core/solver/advice.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// The action as a command, the same in every language: "keep 666", "keep -" or "score full".
std::string idOf(const solver::Action& action);

// "Keep 6 6 6", "Roll all five" or "Score Full house".
std::string labelOf(Language language, const RuleSet& rules, const solver::Action& action);

// "best" or "-1.69".
std::string costOf(Language language, const solver::Option& option);

// A one-line reason.
std::string describe(Language language, const RuleSet& rules, const solver::Position& position,
                     solver::Impossible impossible);

}  // namespace yams::text
