// The second step of reading: from a loose document to a clean record. Every form that real files
// take is dealt with here, so that the verifier meets none.
#pragma once

#include <optional>

#include "core/record/document.hpp"
#include "core/record/findings.hpp"

namespace yams::record {

// Nothing where the document has no players to show. `rules` stands in for the record's own.
std::optional<Record> clean(const Document& document, Findings& findings,
                            const Rules* rules = nullptr);

}  // namespace yams::record
