#include "native_cli/console/save_file.hpp"

#include <utility>

#include "core/base/unicode.hpp"
#include "core/record/writer.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/console/file_names.hpp"
#include "native_cli/system/folders.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;
using text::Language;
using text::Phrase;
using text::tr;

constexpr Phrase kCannotStart =
    tr("The game cannot be saved in {0}: {1}. Choose another place with --out.");
constexpr Phrase kNotARecord = tr(
    "{0} exists and is not a game’s record, so it is left alone. Choose another file with --out.");
constexpr Phrase kMoved = tr("Another program changed {0}, so this game is now saved in {1}.");
constexpr Phrase kFailed = tr("The game could not be saved in {0}: {1}. {2}");
constexpr Phrase kInSpare = tr("Meanwhile it is kept in {0}.");
constexpr Phrase kWillRetry = tr("Each move will try again.");
constexpr Phrase kRecovered = tr("The game is saved in {0} again.");

bool isFile(const Path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

// The file behind a link, so that names derived from it are beside that file.
Path resolved(const Path& path) {
  std::error_code error;
  if (!fs::is_symlink(path, error) || !isFile(path)) return path;
  const Path target = fs::canonical(path, error);
  return error ? path : target;
}

[[noreturn]] void failToStart(Language language, const Path& path, std::error_code error) {
  throw Failure(Exit::Failed, kCannotStart(language, shellWord(path), describe(language, error)));
}

SaveFile::Content contentToReplace(Language language, const Path& path, const std::string& record) {
  if (!isFile(path)) return {};
  const auto bytes = readFile(path, record::kMaxBytes);
  if (!bytes) failToStart(language, path, bytes.error());
  if (trimmed(*bytes).empty() || *bytes == record) return {*bytes};
  if (record::check(*bytes).verdict == record::Verdict::Unreadable) {
    throw Failure(Exit::BadInput, kNotARecord(language, shellWord(path)));
  }
  return {.bytes = *bytes, .worthKeeping = true};
}

}  // namespace

SaveFile::SaveFile(Language language, const Path& path, Content content)
    : language_(language), path_(resolved(path)), content_(std::move(content)) {}

SaveFile SaveFile::create(Language language, const Match& match, const std::optional<Path>& out) {
  if (!out) return createBeside(language, match, defaultFileName(match.setup()));
  const std::string record = record::write(match);
  SaveFile file(language, *out, contentToReplace(language, *out, record));
  if (const std::error_code error = file.write(record)) failToStart(language, *out, error);
  return file;
}

SaveFile SaveFile::createBeside(Language language, const Match& match, const Path& wanted) {
  const std::string record = record::write(match);
  const auto path = createUnderFreeName(wanted, record);
  if (!path) failToStart(language, wanted, path.error());
  return {language, *path, {record}};
}

void SaveFile::save(const std::string& record) {
  const bool wasFailing = std::exchange(outcome_, {}).failed;
  if (const std::error_code error = write(record)) {
    writeSpare(record);
    outcome_.failed = true;
    addNews(kFailed(language_, shellWord(path_), describe(language_, error),
                    spare_ ? kInSpare(language_, shellWord(*spare_)) : kWillRetry(language_)));
  } else if (wasFailing) {
    removeSpare();
    addNews(kRecovered(language_, shellWord(path_)));
  }
}

std::error_code SaveFile::write(const std::string& record) {
  if (changedElsewhere()) return moveToNewFile(record);
  if (const std::error_code error = keepContent()) return error;
  const std::error_code error = writeFile(path_, record);
  if (!error) content_ = {record};
  return error;
}

bool SaveFile::changedElsewhere() const {
  if (!isFile(path_)) return false;
  const auto bytes = readFile(path_, record::kMaxBytes);
  return bytes && *bytes != content_.bytes;
}

std::error_code SaveFile::moveToNewFile(const std::string& record) {
  const auto path = createUnderFreeName(path_, record);
  if (!path) return path.error();
  addNews(kMoved(language_, shellWord(path_), shellWord(*path)));
  path_ = *path;
  content_ = {record};
  return {};
}

std::error_code SaveFile::keepContent() {
  if (!content_.worthKeeping) return {};
  const auto news = keepCopy(language_, path_, content_.bytes);
  if (!news) return news.error();
  content_.worthKeeping = false;
  addNews(*news);
  return {};
}

void SaveFile::writeSpare(const std::string& record) {
  if (spare_ && !writeFile(*spare_, record)) return;
  // An older spare stays where it is: it may be the best that there is.
  spare_.reset();
  std::error_code ignored;
  for (const Path& folder : {dataFolder(), fs::temp_directory_path(ignored)}) {
    fs::create_directories(folder, ignored);
    if (const auto path = createUnderFreeName(folder / path_.filename(), record)) {
      spare_ = *path;
      return;
    }
  }
}

void SaveFile::removeSpare() {
  if (std::error_code ignored; spare_) fs::remove(*spare_, ignored);
  spare_.reset();
}

void SaveFile::addNews(const std::string& news) {
  outcome_.news += (outcome_.news.empty() ? "" : " ") + news;
}

}  // namespace yams::cli
