// The game inside a link that the page's Share made. web/src/share/shorthand.ts defines the format,
// and the frozen links of the tests hold the two readers to it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams::cli {

// From "OUTLINE.NUMBERz", which follows "v1.". It gives at most one byte more than a record may
// have, and nothing where the link is cut or damaged.
std::optional<std::string> unpackGame(std::string_view packed);

}  // namespace yams::cli
