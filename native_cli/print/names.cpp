#include "native_cli/print/names.hpp"

#include <algorithm>

#include "core/text/game_text.hpp"
#include "core/text/short_names.hpp"
#include "native_cli/system/columns.hpp"

namespace yams::cli {

std::vector<std::string> namesWithin(std::span<const std::string> names, int width) {
  constexpr int kFewestCharacters = 4;
  std::vector<std::string> fitted = text::shortNames(names, width);
  const auto isTooWide = [&](const std::string& name) { return widthOf(name) > width; };
  if (std::none_of(fitted.begin(), fitted.end(), isTooWide)) return fitted;

  // A character may take two columns. Failing all else, the seat tells a name apart.
  const auto halved = text::shortNames(names, std::max(width / 2, kFewestCharacters));
  for (std::size_t seat = 0; seat < fitted.size(); ++seat) {
    if (isTooWide(fitted[seat])) fitted[seat] = halved[seat];
    if (!isTooWide(fitted[seat])) continue;
    const std::string number = std::to_string(seat + 1);
    fitted[seat] = clipped(names[seat], width - widthOf(number)) + number;
  }
  return fitted;
}

std::string withStatus(text::Language language, const std::string& name, const ScoreCard& card) {
  const std::string_view status = text::statusOf(language, card);
  return status.empty() ? name : fmt::format("{} ({})", name, status);
}

}  // namespace yams::cli
