// Lines text up in a terminal's columns, in any script and whatever the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yams::cli {

int widthOf(std::string_view text);

// Cut to at most `width` columns, with an ellipsis where something is left out.
std::string clipped(std::string_view text, int width);

// With spaces after, or before, up to `width` columns.
std::string padRight(std::string_view text, int width);
std::string padLeft(std::string_view text, int width);

// Broken at spaces and line ends into lines of at most `width` columns, where its words allow.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace yams::cli
