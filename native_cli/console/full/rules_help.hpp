// The pages of the help that explain the game's rules.
#pragma once

#include <string>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/text/language.hpp"
#include "native_cli/console/screen/canvas.hpp"

namespace yams::cli {

// All are as wide, so that the frame keeps its width from page to page.
struct RulesLine {
  std::string term;  // Blank where a meaning goes on.
  std::string meaning;
};

using RulesPage = std::vector<RulesLine>;

// Each fits in a dialog.
std::vector<RulesPage> rulesPages(text::Language language, const Rules& rules,
                                  const Display& display);

}  // namespace yams::cli
