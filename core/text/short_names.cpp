#include "core/text/short_names.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/name_key.hpp"
#include "core/base/unicode.hpp"

namespace yams::text {
namespace {

constexpr int kShortestCut = 4;

// Accents, selectors, skin tones, and the joiner inside an emoji.
bool extendsCharacter(char32_t c) {
  return (c >= 0x300 && c <= 0x36F) || (c >= 0xFE00 && c <= 0xFE0F) ||
         (c >= 0x1F3FB && c <= 0x1F3FF) || c == 0x200D;
}

// The first `count` characters, as a reader counts them.
std::string_view firstCharacters(std::string_view name, int count) {
  bool joined = false;
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t before = name.size() - rest.size();
    const char32_t c = takeCharacter(rest).value_or(kReplacementCharacter);
    if (!joined && !extendsCharacter(c) && count-- == 0) return name.substr(0, before);
    joined = c == 0x200D;
  }
  return name;
}

// How many characters tell a name from the others, or all that it has.
int tellingLength(std::span<const std::string> names, const std::string& name) {
  int length = 1;
  for (const std::string& other : names) {
    while (&other != &name && firstCharacters(name, length) != name &&
           tidyName(firstCharacters(name, length)) == tidyName(firstCharacters(other, length))) {
      ++length;
    }
  }
  return length;
}

std::string shortNameOf(std::span<const std::string> names, const std::string& name, int width) {
  if (firstCharacters(name, width) == name) return name;
  const int length = tellingLength(names, name);
  if (length <= width)
    return std::string(trimmed(firstCharacters(name, std::max(length, kShortestCut))));
  const std::string_view telling =
      firstCharacters(name, length).substr(firstCharacters(name, length - 1).size());
  return std::string(firstCharacters(name, width - 2)).append(".").append(telling);
}

}  // namespace

std::vector<std::string> shortNames(std::span<const std::string> names, int width) {
  std::vector<std::string> cut;
  for (const std::string& name : names) {
    std::string shown = shortNameOf(names, name, width);
    for (std::size_t number = cut.size() + 1; std::find(cut.begin(), cut.end(), shown) != cut.end();
         ++number) {
      shown = std::string(firstCharacters(name, width - 2)) + std::to_string(number);
    }
    cut.push_back(shown);
  }
  return cut;
}

}  // namespace yams::text
