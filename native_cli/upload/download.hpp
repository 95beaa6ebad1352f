// A game that is named by its id or by a link, in place of a file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/phrase.hpp"

namespace yams::cli {

struct NamedGame {
  std::string name;  // Short enough to print.
  std::string bytes = {};
  std::optional<std::string> failure = std::nullopt;  // To go inside a sentence.
};

// None where the text is neither an id nor a link. A bare id is asked of the default server.
std::optional<NamedGame> gameNamedBy(text::Language language, std::string_view text);

}  // namespace yams::cli
