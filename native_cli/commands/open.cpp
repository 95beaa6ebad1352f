#include <array>
#include <functional>

#include "core/base/unicode.hpp"
#include "native_cli/cli/options.hpp"
#include "native_cli/commands/commands.hpp"
#include "native_cli/system/browser.hpp"
#include "native_cli/system/entropy.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/record_files.hpp"
#include "native_cli/system/standalone_page.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array kOpenOptions{kRecordFile};

constexpr text::Phrase kOpened = text::tr("The game is opening in your browser, from this file:");
constexpr text::Phrase kNoBrowser = text::tr("No browser was found. Open this file in one:");

// One page a record, so that opening a game again adds nothing. Without a home to write in, it goes
// to the temporary folder.
Path savePage(text::Language language, const Path& record, std::string_view page) {
  std::error_code error;
  const std::size_t id = std::hash<std::string>{}(fs::absolute(record, error));
  Path path = fs::absolute(openedPagesFolder(), error) / fmt::format("game-{:016x}.html", id);
  fs::create_directories(path.parent_path(), error);
  if (!writeFile(path, page)) return path;

  path = fs::temp_directory_path() / fmt::format("yams-{:016x}.html", secureRandom());
  if (const std::error_code failure = createFile(path, page))
    throw cannotWrite(language, path, failure);
  return path;
}

Exit runOpen(const Call& call) {
  const text::Language language = call.language();
  const RecordFile file = readRecord(language, *call.text(kRecordFile));
  const Path page = savePage(language, file.path, standalonePage(language, file.bytes));
  tell((openInBrowser(page) ? kOpened : kNoBrowser).in(language));
  printLine(printable(page.native()));
  return Exit::Success;
}

}  // namespace

constexpr Command kOpenCommand{
    .name = "open",
    .summary = text::tr("Show a record in the browser"),
    .details = text::tr(
        "It needs no server. The browser is $BROWSER, else the desktop’s. The page is written in "
        "~/yams-pages, which can be deleted at any time."),
    .options = kOpenOptions,
    .example = "yams open game.json",
    .run = runOpen};

}  // namespace yams::cli
