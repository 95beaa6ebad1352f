#include "native_cli/console/file_names.hpp"

#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kLettersOfName = 16;
constexpr std::size_t kLongestStem = 64;  // In bytes.

std::string lettersOf(std::string_view name) {
  const std::string letters = folded(name);
  std::string_view rest = letters;
  for (std::size_t i = 0; i < kLettersOfName && !rest.empty(); ++i) takeCharacter(rest);
  return letters.substr(0, letters.size() - rest.size());
}

}  // namespace

Path defaultFileName(const Setup& setup) {
  std::string stem = "yams-" + setup.date;
  for (const Player& player : setup.players) {
    const std::string name = lettersOf(player.name);
    if (stem.size() + name.size() >= kLongestStem) break;
    if (!name.empty()) stem += '-' + name;
  }
  return stem + ".json";
}

}  // namespace yams::cli
