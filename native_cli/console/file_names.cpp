#include "native_cli/console/file_names.hpp"

#include "core/base/unicode.hpp"

namespace yams::cli {
namespace {

constexpr std::size_t kLongestName = 16;
constexpr std::size_t kLongestStem = 64;

}  // namespace

Path defaultFileName(const Setup& setup) {
  std::string stem = "yams-" + setup.date;
  for (const Player& player : setup.players) {
    const std::string name = folded(player.name).substr(0, kLongestName);
    if (stem.size() + name.size() >= kLongestStem) break;
    if (!name.empty()) stem += '-' + name;
  }
  return stem + ".json";
}

Result<Path, std::error_code> createUnderFreeName(const Path& wanted, std::string_view bytes) {
  for (int number = 1;; ++number) {
    Path path = number == 1 ? wanted : withSuffix(wanted, fmt::format("-{}", number));
    // Only creating settles a race for the name; looking first spares a write for each name taken.
    if (std::error_code unknown; std::filesystem::exists(path, unknown)) continue;
    const std::error_code error = createFile(path, bytes);
    if (!error) return path;
    if (error != std::errc::file_exists) return error;
  }
}

Path withSuffix(const Path& path, std::string_view suffix) {
  return path.parent_path() /
         fmt::format("{}{}{}", path.stem().native(), suffix, path.extension().native());
}

}  // namespace yams::cli
