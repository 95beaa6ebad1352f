#include "native_cli/system/checkout.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <sys/wait.h>

#include "native_cli/cli/failure.hpp"
#include "native_cli/system/environment.hpp"
#include "native_cli/system/folders.hpp"
#include "native_cli/system/process.hpp"
#include "native_cli/system/terminal.hpp"

namespace yams::cli {
namespace {

// The make that built this program. Empty where CMake was run by hand.
constexpr std::string_view kMake = YAMS_MAKE;

constexpr text::Phrase kBuildingPage = text::tr(
    "The page must be built first. This happens once and takes about a minute, plus a few more if "
    "Emscripten and node have to be installed.");
constexpr text::Phrase kPageNotBuilt =
    text::tr("The page could not be built. `make -C {0} web` tries again.");

bool lacksOnlyItsPage(const Path& checkout) {
  const auto has = [&](const char* name) {
    std::error_code unreadable;
    return std::filesystem::exists(checkout / name, unreadable);
  };
  return has("Makefile") && has("web/build.mjs") && !has("web/dist");
}

}  // namespace

void buildPageIfMissing(text::Language language) {
  const Path checkout = programFolder().parent_path();
  if (kMake.empty() || !environment("YAMS_WEB_DIR").empty() || !lacksOnlyItsPage(checkout)) return;

  tell(kBuildingPage.in(language));
  const auto make =
      spawn({std::string(kMake), "--no-print-directory", "-C", checkout, "web"}, Spawn::Attended);
  if (int status = 0; !make || waitpid(*make, &status, 0) != *make || status != 0) {
    throw Failure(Exit::Failed, kPageNotBuilt(language, shellWord(checkout)));
  }
}

}  // namespace yams::cli
