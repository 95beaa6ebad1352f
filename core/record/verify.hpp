// The last step of reading: plays a clean record by the rules, and holds its claims against them.
//
// A Game stops at the first move that it refuses. The verifier has to go on, so it takes the
// same step on a Scoreboard of its own, and lets a faulty turn count 0.
#pragma once

#include "core/record/check.hpp"
#include "core/record/findings.hpp"

namespace yams::record {

Judgement verify(const Record& record, Findings& findings);

}  // namespace yams::record
