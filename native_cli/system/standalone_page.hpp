#pragma once

#include <string>
#include <string_view>

#include "core/text/phrase.hpp"

namespace yams::cli {

// The page as one HTML file that holds this record. It gets the file's own bytes, to verify for
// itself, and in base64, so that no name can be taken for markup. Throws a Failure where there is
// no page, and none can be built.
std::string standalonePage(text::Language language, std::string_view recordBytes);

}  // namespace yams::cli
