// The names of a card's lines that are not boxes.
#pragma once

#include "core/text/phrase.hpp"

namespace yams::text {

inline constexpr Phrase kSubtotal = tr("Subtotal").releasedWith("Sous-total");
inline constexpr Phrase kBonus = tr("Bonus").releasedWith("Bonus");
inline constexpr Phrase kExtra = tr("Extras").releasedWith("Primes");
inline constexpr Phrase kTotal = tr("Total").releasedWith("Total");

}  // namespace yams::text
