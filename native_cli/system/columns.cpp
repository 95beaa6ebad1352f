#include "native_cli/system/columns.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

// Takes the first character off the text. wcwidth knows only ASCII unless its locale is UTF-8.
int takeWidth(std::string_view& text) {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const char32_t character = takeCharacter(text).value_or(kReplacementCharacter);
  locale_t previous = uselocale(utf8);
  const int width = wcwidth(static_cast<wchar_t>(character));
  uselocale(previous);
  return width < 0 ? 1 : width;
}

std::string spaces(int count) { return std::string(std::max(0, count), ' '); }

}  // namespace

int widthOf(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += takeWidth(text);
  return width;
}

std::string clipped(std::string_view text, int width) {
  if (widthOf(text) <= width) return std::string(text);
  if (width <= 0) return {};
  std::size_t length = 0;
  std::string_view rest = text;
  for (int used = takeWidth(rest); used < width; used += takeWidth(rest)) {
    length = text.size() - rest.size();
  }
  return std::string(text.substr(0, length)) + "…";
}

std::string padRight(std::string_view text, int width) {
  return std::string(text) + spaces(width - widthOf(text));
}

std::string padLeft(std::string_view text, int width) {
  return spaces(width - widthOf(text)).append(text);
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(" \n"), text.size());
    const std::string_view word = text.substr(0, end);
    if (!lines.back().empty() && widthOf(lines.back()) + 1 + widthOf(word) > width) {
      lines.emplace_back();
    }
    lines.back().append(lines.back().empty() ? "" : " ").append(word);
    if (text.substr(end).starts_with('\n')) lines.emplace_back();
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace yams::cli
