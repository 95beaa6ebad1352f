// Names that a person would call the same have the same key. Case, spacing, the kind of apostrophe
// or hyphen and the way an accent is encoded make no difference. The accent itself does.
#pragma once

#include <string>
#include <string_view>

namespace yams {

// The core has no Unicode tables, so a front end hands it this function: its own library's NFKC
// and case folding, then `tidyName`.
using NameKey = std::string (*)(std::string_view name);

// The part of a key that needs no tables. It is a NameKey for callers that have none.
std::string tidyName(std::string_view name);

}  // namespace yams
