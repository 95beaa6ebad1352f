// Verifies one turn's dice: at most three rolls, kept dice that were there and stay, a last roll
// that is the turn's dice and, with a seed, every roll derived again.
#pragma once

#include <functional>
#include <optional>

#include "core/record/findings.hpp"
#include "core/yams/seeded_roll.hpp"

namespace yams::record {

// Empty where the dice cannot be read, and without its rolls where they are bad.
Hand verifyHand(const ClaimedTurn& turn, Findings& findings);

// Whether some way of keeping dice leads the seed to these dice, by rolls that `accepts` takes.
// `first` is the turn's first roll.
bool seedCanGive(Seed seed, RollId first, const Dice& dice,
                 const std::function<bool(const Hand&)>& accepts);

void verifySeed(Seed seed, RollId first, const ClaimedTurn& turn, const Hand& hand,
                Findings& findings);

}  // namespace yams::record
