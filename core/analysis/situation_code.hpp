// A situation as one word, for addresses and for stored drills. Its fields are joined by "_":
//
//   1_23455_2_0_0_3.x..12
//
// They are: the format, 1; the dice; the rerolls left, then "d" after a reroll of all five or "r"
// for real dice; the number of the called cell, from 1, or 0; the seat at turn, from 0; and each
// card. A card is its cells in the order of Rules::cells, joined by ".". A cell is empty while it
// is open, "x" once struck, and else its score, which "e" and the jokers' extra may follow.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/analysis/situation.hpp"

namespace yams::solver {

std::string codeOf(const Situation& situation);

// None unless it is a situation that these rules allow.
std::optional<Situation> situationFrom(const Rules& rules, std::string_view code);

}  // namespace yams::solver
