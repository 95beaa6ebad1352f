#include "native_cli/system/drafts.hpp"

#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "native_cli/system/entropy.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = ".yams-";
constexpr std::string_view kDraftSuffix = ".tmp";
constexpr std::size_t kDraftDigits = 16;

bool isDraftName(std::string_view name) {
  const std::size_t end = kDraftPrefix.size() + kDraftDigits;
  return name.starts_with(kDraftPrefix) &&
         name.find_first_not_of("0123456789abcdef", kDraftPrefix.size()) == end &&
         name.substr(end) == kDraftSuffix;
}

void removeAbandonedDrafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (!isDraftName(it->path().filename().native())) continue;
    const Descriptor draft(it->path(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
    if (draft.isOpen() && flock(draft.number(), LOCK_EX | LOCK_NB) == 0) unlink(it->path().c_str());
  }
}

// A game saves at each move, and its folder may hold many thousands of files.
bool isFirstDraftIn(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<std::string> folders;
  const std::lock_guard lock(mutex);
  return folders.insert(folder.native()).second;
}

}  // namespace

Draft createDraft(const fs::path& folder) {
  if (isFirstDraftIn(folder)) removeAbandonedDrafts(folder);
  for (;;) {
    fs::path path = folder / fmt::format("{}{:0{}x}{}", kDraftPrefix, secureRandom(), kDraftDigits,
                                         kDraftSuffix);
    Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
    // Until it is locked, another program may take it for abandoned.
    const bool lost = file.isOpen() && flock(file.number(), LOCK_EX) == 0 &&
                      access(path.c_str(), F_OK) != 0 && errno == ENOENT;
    if (!lost) return {std::move(path), std::move(file)};
  }
}

}  // namespace yams::cli
