#include "native_cli/system/folders.hpp"

#include <vector>

#include <pwd.h>
#include <unistd.h>

#include "core/base/unicode.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/environment.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

constexpr text::Phrase kNoPage =
    text::tr("The page is not in {0}. Build it with `make`, or set YAMS_WEB_DIR.");

Path homeFolder() {
  if (Path home = environment("HOME"); !home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : ".";
}

Path xdgFolder(const char* variable, const char* inHome) {
  // The XDG specification says to ignore a relative path.
  const Path base = environment(variable);
  return (base.is_absolute() ? base : homeFolder() / inHome) / "yams";
}

// Found from the program's own place, so that an installation or a checkout can be moved.
std::vector<Path> pageCandidates() {
  if (const Path named = environment("YAMS_WEB_DIR"); !named.empty()) return {named};
  const Path program = programFolder();
  return {(program / YAMS_INSTALLED_PAGE).lexically_normal(),
          (program / "../web").lexically_normal()};
}

}  // namespace

Path dataFolder() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }

Path cacheFolder() { return xdgFolder("XDG_CACHE_HOME", ".cache"); }

Path openedPagesFolder() { return homeFolder() / "yams-pages"; }

Path programFolder() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

Path pageFolder(text::Language language) {
  const std::vector<Path> candidates = pageCandidates();
  for (const Path& folder : candidates) {
    if (std::error_code unreadable; fs::exists(folder / "dist", unreadable)) return folder;
  }
  throw Failure(Exit::Failed, kNoPage(language, printable(candidates.back().native())));
}

}  // namespace yams::cli
