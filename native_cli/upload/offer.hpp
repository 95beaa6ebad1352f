#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/phrase.hpp"

namespace yams::cli {

// Where YAMS_SERVER is set, asks whether to upload a finished game, and does so on a yes. A failure
// is told, not thrown. `readLine` gives the user's next line, or none at the end of input.
void offerUpload(text::Language language, std::string_view record,
                 const std::function<std::optional<std::string>()>& readLine);

}  // namespace yams::cli
