// A review, in words.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/review.hpp"
#include "core/record/check.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// Something to bear in mind. Programs can rely on the code.
struct Note {
  std::string_view code;
  std::string message;
};

inline constexpr Phrase kMoveNotAllowed = tr("That move is not allowed here.");

inline constexpr Phrase kPlayToWin = tr("Play to win");
inline constexpr std::string_view kPlayToWinMark = "!?";

std::string_view labelOf(Language language, solver::Grade grade);

// That of its grade, unless it is a play to win.
std::string_view labelOf(Language language, const solver::Decision& decision);

// A sign that tells grades apart without colour, as in chess.
std::string_view markOf(solver::Grade grade);

// "under 2 points". `error` is that of the costs.
std::string rangeOf(Language language, solver::Grade grade, double error);

// "Keep 6 6 6" or "Full house for 25".
std::string labelOf(Language language, const Rules& rules, const solver::Position& position,
                    const solver::Action& action);

// "best" or "-3.21".
std::string costOf(Language language, const solver::Decision& decision);

// "-23% to win", for a decision that costs chance.
std::string winCostOf(Language language, const solver::Decision& decision);

// "Mistake: this gives up 3.21 points."
std::string verdictOn(Language language, const solver::Decision& decision);

// The verdict, then the best move.
std::string commentOn(Language language, const Rules& rules, const solver::Decision& decision);

// To one decimal, with its sign.
std::string luckOf(Language language, double luck);

// To one decimal, rounded so that they still add up.
struct Figures {
  std::string total;
  std::string start;
  std::string luck;
  std::string lost;
};
Figures figuresOf(Language language, const solver::Review& review, Seat seat);

// "Basile won by 80 points; the dice gave 61 of them." `names` are by seat.
std::string headline(Language language, const solver::Review& review,
                     std::span<const std::string> names);

// What limits the review of a record. The report must hold one.
std::vector<Note> notesOn(Language language, const solver::Review& review,
                          const record::Report& report);

// How the chances to win are found.
std::string winChanceMethod(Language language, bool exact);

}  // namespace yams::text
