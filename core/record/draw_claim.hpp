// Reads `parameters.draw`, and checks it against the record's seed and players.
#pragma once

#include "core/record/fields.hpp"

namespace yams::record {

// None where there is none, or its commitment cannot be read. Of one that is revealed but cannot
// be read whole, the commitment is kept.
std::optional<Draw> readDraw(FieldReader& reader, Value draw);

void verifyDraw(const Record& record, bool finished, Findings& findings);

}  // namespace yams::record
