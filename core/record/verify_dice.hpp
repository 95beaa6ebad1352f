// Verifies one turn's dice: at most three rolls, kept dice that were there and stay, a last roll
// that is the turn's dice and, with a seed, every roll derived again.
#pragma once

#include <optional>

#include "core/record/findings.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams::record {

// Empty where the dice cannot be read, and without its rolls where they are bad.
Hand verifyHand(const ClaimedTurn& turn, Findings& findings);

// `first` is the turn's first roll.
void verifySeed(Seed seed, RollId first, const ClaimedTurn& turn, const Hand& hand,
                Findings& findings);

}  // namespace yams::record
