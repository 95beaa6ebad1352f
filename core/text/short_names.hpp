// Names for narrow columns.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace yams::text {

// Each of these names in at most `width` characters, from 4, and unlike the others. A name that is
// too long is cut where it can be told apart: "Cami" and "Caro", "Mathie" and "Mathil". Failing
// that it keeps the first character that differs, as in "Ma.e" and "Ma.l", or takes its number.
std::vector<std::string> shortNames(std::span<const std::string> names, int width);

}  // namespace yams::text
