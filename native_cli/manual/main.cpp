// Writes the manual pages and the completions into the working folder.
#include "native_cli/commands/commands.hpp"
#include "native_cli/manual/manual.hpp"
#include "native_cli/system/files.hpp"
#include "native_cli/system/terminal.hpp"

int main() {
  using namespace yams::cli;
  using yams::text::Language;
  const std::pair<Path, std::string> files[] = {
      {"yams.1", manualPage(Language::English, commands())},
      {"yams.fr.1", manualPage(Language::French, commands())},
      {"yams.bash", bashCompletion(commands())},
      {"_yams", zshCompletion(commands())},
      {"yams.fish", fishCompletion(commands())},
  };
  for (const auto& [path, content] : files) {
    if (const std::error_code error = writeFile(path, content)) {
      tell(cannotWrite(Language::English, path, error).what());
      return 1;
    }
  }
}
