// The solver's words: actions, what they cost, and why a position is impossible.
#pragma once

#include <string>

#include "core/solver/turn_advice.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase kLearning = tr("Learning to play by these rules…");
inline constexpr Phrase kNotHeld = tr("\"{0}\" is not a score that a spread still waits on.");

// The action as a command, the same in every language: "keep 666", "keep -" or "call full@5".
std::string idOf(const Rules& rules, const solver::Action& action);

// "The Yam's rules have no box One pair."
std::string notOnCard(Language language, const Rules& rules, std::string_view id);

// "Keep 6 6 6", "Roll all five" or "Score Full house".
std::string labelOf(Language language, const Rules& rules, const solver::Action& action);

// "80.94", or for an estimate "≈ 80.9".
std::string figureOf(Language language, double points, bool exact);

// "best", or the figure of what an action gives up: "-1.69".
std::string costOf(Language language, double cost, bool exact);

// A one-line reason.
std::string describe(Language language, const Rules& rules, const solver::Position& position,
                     solver::Impossible impossible);

}  // namespace yams::text
