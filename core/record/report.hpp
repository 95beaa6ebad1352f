// A header of release 1.0, kept for its callers. Our own code does not include it.
#pragma once

#include "core/record/finding.hpp"

namespace yams::record {

using released::record::cardsAfter;
using released::record::check;
using released::record::JudgedTurn;
using released::record::Judgement;
using released::record::notFound;
using released::record::replay;
using released::record::Report;

}  // namespace yams::record
