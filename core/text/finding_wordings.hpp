// The sentence for each kind of finding.
#pragma once

#include "core/record/diagnosis.hpp"
#include "core/text/phrase.hpp"

namespace yams::text {

// Its arguments are the finding's {0} claimed value, {1} right value, {2} subject, {3} box and
// {4} dice, then {5} the list of rule sets.
Phrase wordingOf(record::Code code, record::Detail detail);

}  // namespace yams::text
