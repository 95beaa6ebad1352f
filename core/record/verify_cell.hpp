// Verifies where a turn ends. The rules are the scoreboard's: this only asks, and words the answer.
#pragma once

#include <optional>

#include "core/game/scoreboard.hpp"
#include "core/record/findings.hpp"

namespace yams::record {

// The cell that a turn names. Nothing, and an error, where the card does not have it.
std::optional<Cell> cellOf(const ClaimedTurn& claim, const Rules& rules, Findings& findings);

// Whether the turn under way may fill this open cell with this hand, which has dice.
bool verifyCell(const Scoreboard& board, std::optional<Seed> seed, const ClaimedTurn& claim,
                const Hand& hand, Cell cell, Findings& findings);

// For a turn without dice: whether the order of its column allows this open cell, and whether some
// dice give its score there.
bool verifyOrder(const ScoreCard& card, const ClaimedTurn& claim, Cell cell, Findings& findings);
bool verifyTypedScore(const ScoreCard& card, const ClaimedTurn& claim, Cell cell,
                      Findings& findings);

// The call of the turn under way, if it has one that it could make.
std::optional<Cell> verifyCall(const ScoreCard& card, const PendingTurn& pending, const Hand& hand,
                               Findings& findings);

}  // namespace yams::record
