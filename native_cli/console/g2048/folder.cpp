#include "native_cli/console/g2048/folder.hpp"

#include "native_cli/cli/failure.hpp"

namespace yams::cli::g2048_console {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".json";
constexpr std::size_t kMostMebibytes = 16;  // A byte a move: weeks of autoplay.
constexpr std::size_t kMostBytes = kMostMebibytes << 20;

constexpr text::Phrase kUnreadable{"Cannot read {0}: {1}.", "Impossible de lire {0} : {1}."};
constexpr text::Phrase kTooLarge{"{0} is no 2048 save: it is larger than {1} MiB.",
                                 "{0} n'est pas une sauvegarde de 2048 : il dépasse {1} Mio."};

}  // namespace

std::string readSaveFile(text::Language language, const Path& path) {
  auto bytes = readFile(path, kMostBytes);
  if (!bytes) {
    throw Failure(Exit::BadInput,
                  kUnreadable(language, shellWord(path), describe(language, bytes.error())));
  }
  if (bytes->size() > kMostBytes) {
    throw Failure(Exit::BadInput, kTooLarge(language, shellWord(path), kMostMebibytes));
  }
  return std::move(*bytes);
}

Path Folder::fileOf(std::string_view name) const { return (path_ / name) += kExtension; }

g2048::Shelf Folder::read(text::Language language) const {
  std::vector<g2048::Shelf::Item> items;
  std::error_code error;
  for (const Path& file : fs::directory_iterator(path_, error)) {
    if (file.extension() == kExtension)
      items.push_back({file.stem(), readSaveFile(language, file)});
  }
  if (std::error_code unknown; error && fs::is_directory(path_, unknown)) {
    throw Failure(Exit::BadInput,
                  kUnreadable(language, shellWord(path_), describe(language, error)));
  }
  return g2048::Shelf(std::move(items));
}

std::optional<g2048::Shelf> Folder::peek() const try {
  return read(text::Language::English);
} catch (const Failure&) {
  return std::nullopt;
}

std::error_code Folder::store(const g2048::Shelf& shelf) const {
  std::error_code error;
  fs::create_directories(path_, error);
  for (const g2048::Shelf::Item& item : shelf.changes()) {
    if (error) break;
    if (item.text) {
      error = writeFile(fileOf(item.name), *item.text);
    } else {
      fs::remove(fileOf(item.name), error);
    }
  }
  return error;
}

}  // namespace yams::cli::g2048_console
