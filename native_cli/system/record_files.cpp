#include "native_cli/system/record_files.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/finding_text.hpp"
#include "native_cli/cli/failure.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

constexpr text::Phrase kNoRecords{"this folder holds no .json file",
                                  "ce dossier ne contient aucun fichier .json"};

bool isFolder(const Path& path) {
  std::error_code unknown;
  return path != "-" && fs::is_directory(path, unknown);
}

using PathVisitor = std::function<void(const Path&, std::error_code)>;

// Visits each record under a folder, and each folder that cannot be listed. Hidden entries and
// links to folders are skipped. Returns the number of visits.
int walk(const Path& folder, const PathVisitor& visit) {
  std::vector<std::string> names;  // A folder's name ends with a slash.
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    std::string name = it->path().filename();
    std::error_code unknown;
    if (name.starts_with('.')) continue;
    if (it->is_directory(unknown)) {
      if (!it->is_symlink(unknown)) names.push_back(name + '/');
    } else if (!it->is_other(unknown) && folded(it->path().extension().native()) == "json") {
      names.push_back(std::move(name));
    }
  }
  std::sort(names.begin(), names.end());

  int visits = error ? 1 : 0;
  if (error) visit(folder, error);
  for (const std::string& name : names) {
    if (name.ends_with('/')) {
      visits += walk(folder / name, visit);
    } else {
      visit(folder / name, {});
      ++visits;
    }
  }
  return visits;
}

}  // namespace

RecordFile checkFile(text::Language language, const Path& path) {
  auto bytes = readFile(path, record::kMaxBytes);
  if (!bytes) return {path, {}, record::notFound(describe(language, bytes.error()))};
  record::Report report = record::check(*bytes);
  return {path, std::move(*bytes), std::move(report)};
}

RecordFile readRecord(text::Language language, const Path& path) {
  RecordFile file = checkFile(language, path);
  if (file.report.record) return file;
  throw Failure(Exit::BadInput, text::kLabelled(language, printable(path.native()),
                                                firstError(language, file.report)));
}

void forEachRecord(text::Language language, const std::vector<std::string>& paths,
                   const std::function<void(const RecordFile&)>& visit) {
  const auto check = [&](const Path& path, std::error_code error) {
    visit(error ? RecordFile{path, {}, record::notFound(describe(language, error))}
                : checkFile(language, path));
  };
  for (const std::string& path : paths) {
    if (!isFolder(path)) {
      check(path, {});
    } else if (walk(path, check) == 0) {
      visit({path, {}, record::notFound(kNoRecords(language))});
    }
  }
}

int countRecords(const std::vector<std::string>& paths) {
  int count = 0;
  for (const std::string& path : paths) {
    count += isFolder(path) ? std::max(1, walk(path, [](const Path&, std::error_code) {})) : 1;
  }
  return count;
}

}  // namespace yams::cli
