#include "native_cli/console/g2048/save_folder.hpp"

#include <sys/file.h>

#include "core/g2048/history.hpp"
#include "native_cli/cli/failure.hpp"

namespace yams::cli::g2048_console {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSaveExtension = ".json";
constexpr std::size_t kMostMebibytesPerGame = 16;  // A byte a move: weeks of autoplay.

constexpr text::Phrase kUnreadableSave = text::tr("Cannot read {0}: {1}.");
constexpr text::Phrase kSaveTooLarge = text::tr("{0} is no 2048 save: it is larger than {1} MiB.");

}  // namespace

std::string readSaveFile(text::Language language, const Path& path, std::size_t games) {
  const std::size_t mebibytes = games * kMostMebibytesPerGame;
  auto bytes = readFile(path, mebibytes << 20);
  if (!bytes) {
    throw Failure(Exit::BadInput,
                  kUnreadableSave(language, shellWord(path), describe(language, bytes.error())));
  }
  if (bytes->size() > mebibytes << 20) {
    throw Failure(Exit::BadInput, kSaveTooLarge(language, shellWord(path), mebibytes));
  }
  return std::move(*bytes);
}

Path SaveFolder::fileOf(std::string_view name) const { return (path_ / name) += kSaveExtension; }

g2048::SaveStore SaveFolder::read(text::Language language) const {
  std::vector<g2048::SaveStore::Item> items;
  std::error_code error;
  for (const Path& file : fs::directory_iterator(path_, error)) {
    if (file.extension() != kSaveExtension) continue;
    const std::size_t games = file.stem() == g2048::kHistoryItem ? g2048::History::kMostGames : 1;
    items.push_back({file.stem(), readSaveFile(language, file, games)});
  }
  if (std::error_code unknown; error && fs::is_directory(path_, unknown)) {
    throw Failure(Exit::BadInput,
                  kUnreadableSave(language, shellWord(path_), describe(language, error)));
  }
  return g2048::SaveStore(std::move(items));
}

std::optional<g2048::SaveStore> SaveFolder::tryRead(text::Language language) const try {
  return read(language);
} catch (const Failure&) {
  return std::nullopt;
}

std::error_code SaveFolder::store(std::span<const g2048::SaveStore::Item> changes) const {
  std::error_code error;
  fs::create_directories(path_, error);
  for (const g2048::SaveStore::Item& item : changes) {
    if (error) break;
    if (item.text) {
      error = writeFile(fileOf(item.name), *item.text);
    } else {
      fs::remove(fileOf(item.name), error);
    }
  }
  return error;
}

// A folder that is not there yet, or that its disk cannot lock, is used without a lock.
SaveFolderLock::SaveFolderLock(const SaveFolder& folder) : folder_(folder.path(), O_RDONLY) {
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTSTP);
  pthread_sigmask(SIG_BLOCK, &stop, &blockedBefore_);
  flock(folder_.number(), LOCK_EX);
}

SaveFolderLock::~SaveFolderLock() {
  flock(folder_.number(), LOCK_UN);
  pthread_sigmask(SIG_SETMASK, &blockedBefore_, nullptr);
}

}  // namespace yams::cli::g2048_console
