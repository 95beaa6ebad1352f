// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/yams/box.hpp"
#include "core/yams/patterns.hpp"

namespace yams {

using released::BonusRule;
using released::BoxRule;
using released::CardState;
using released::defaultRules;
using released::findRules;
using released::JokerRule;
using released::Pay;
using released::RuleSet;
using released::ruleSets;

}  // namespace yams
