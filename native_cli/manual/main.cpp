// Writes the manual pages and the completions into the working folder.
#include <filesystem>
#include <vector>

#include "native_cli/commands/commands.hpp"
#include "native_cli/manual/manual.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

int main() {
  using namespace yams::cli;
  using yams::text::Language;
  std::vector<std::pair<Path, std::string>> files = {
      {"yams.bash", bashCompletion(commands())},
      {"_yams", zshCompletion(commands())},
      {"yams.fish", fishCompletion(commands())},
  };
  for (const Language language : yams::text::kLanguages) {
    const Path folder =
        Path("man") / (language == Language::English ? "" : idOf(language)) / "man1";
    std::filesystem::create_directories(folder);
    files.emplace_back(folder / "yams.1", manualPage(language, commands()));
  }
  for (const auto& [path, content] : files) {
    if (const std::error_code error = writeFile(path, content)) {
      tell(cannotWrite(Language::English, path, error).what());
      return 1;
    }
  }
}
