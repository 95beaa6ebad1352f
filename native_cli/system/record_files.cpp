#include "native_cli/system/record_files.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"
#include "core/record/contents.hpp"
#include "core/text/game_text.hpp"
#include "core/text/report_text.hpp"
#include "native_cli/cli/failure.hpp"
#include "native_cli/system/base64.hpp"
#include "native_cli/system/terminal.hpp"
#include "native_cli/upload/download.hpp"

namespace yams::cli {
namespace {

namespace fs = std::filesystem;

constexpr text::Phrase kNoRecords = text::tr("this folder holds no .json file");
constexpr text::Counted kNoSuchGame =
    text::plural("the file holds only {0} game", "the file holds games 1 to {0}");
constexpr text::Phrase kNameOneGame = text::tr("{0} holds {1} games. Name one of them:");

constexpr std::size_t kMostGamesListed = 20;

// A game starts at once, even in a folder of many thousands of files.
constexpr std::size_t kMostFilesRead = 200;

bool hasRecordExtension(const Path& path) {
  const std::string extension = folded(path.extension().native());
  return extension == "json" || extension == "jsonl" || extension == "ndjson";
}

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
    } else if (!it->is_other(unknown) && hasRecordExtension(it->path())) {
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

// The games at a path. Those inside another file are checked only when asked for.
class GamesAt {
 public:
  GamesAt(text::Language language, const Path& path) : file_(path) {
    if (takeNamedGame(language)) return;
    const std::optional<std::size_t> number = takeGameNumber();
    read(language);
    if (!number || (games_.empty() && (!whole_->report.record || *number == 1))) return;
    if (*number < 1 || *number > games_.size()) {
      const auto count = std::max<long long>(1, std::ssize(games_));
      whole_ = RecordFile{path, {}, record::notFound(kNoSuchGame(language, count))};
      games_.clear();
      return;
    }
    whole_ = game(*number - 1);
    games_.clear();
  }

  const Path& file() const { return file_; }
  std::size_t embeddedCount() const { return games_.size(); }

  RecordFile game(std::size_t index) const {
    const Path path = isPage_ ? file_ : Path(fmt::format("{}#{}", file_.native(), index + 1));
    return {path, games_[index], record::check(games_[index]), true};
  }

  // The one record, or what is wrong with the file as a whole.
  std::optional<RecordFile>& whole() { return whole_; }

 private:
  // A file of that name comes first.
  bool takeNamedGame(text::Language language) {
    std::error_code unknown;
    auto named = fs::exists(file_, unknown) ? std::nullopt : gameNamedBy(language, file_.native());
    if (!named) return false;
    record::Report report =
        named->failure ? record::notFound(*named->failure) : record::check(named->bytes);
    whole_ = RecordFile{named->name, std::move(named->bytes), std::move(report), true};
    return true;
  }

  // A file whose own name ends in "#2" comes first.
  std::optional<std::size_t> takeGameNumber() {
    const std::string name = file_.native();
    const std::size_t mark = name.rfind('#');
    std::error_code unknown;
    if (mark == std::string::npos || fs::exists(file_, unknown)) return std::nullopt;
    const auto number = parseInteger<std::size_t>(std::string_view(name).substr(mark + 1));
    if (number) file_ = name.substr(0, mark);
    if (number && file_ == "./-") file_ = "-";  // As shellWord writes a game of standard input.
    return number;
  }

  void read(text::Language language) {
    const auto holdsOthers = [](std::string_view start) {
      const record::FileKind kind = record::kindOf(start);
      return kind != record::FileKind::Record && holdsGames(kind);
    };
    auto bytes = readFile(file_, record::kMaxBytes, holdsOthers, record::kMaxFileBytes);
    if (!bytes) {
      whole_ = RecordFile{file_, {}, record::notFound(describe(language, bytes.error()))};
      return;
    }
    record::Report report = record::check(*bytes);
    if (report.record || !holdsOthers(*bytes)) {
      whole_ = RecordFile{file_, std::move(*bytes), std::move(report)};
      return;
    }
    record::Contents contents = record::readContents(*bytes, fromBase64);
    games_ = std::move(contents.games);
    isPage_ = contents.kind == record::FileKind::Page;
    if (contents.problem) whole_ = RecordFile{file_, {}, std::move(*contents.problem)};
  }

  Path file_;
  std::vector<std::string> games_;
  bool isPage_ = false;
  std::optional<RecordFile> whole_;
};

std::string whyNoRecord(text::Language language, const RecordFile& file) {
  return text::kLabelled(language, printable(file.path.native()),
                         firstError(language, file.report));
}

std::string lineInList(text::Language language, const RecordFile& game) {
  const record::Report& report = game.report;
  const std::string name = "\n  " + shellWord(game.path) + "  ";
  if (!report.record) return name + firstError(language, report);
  const Setup& setup = report.record->setup;
  return name + (setup.date.empty() ? "" : printable(setup.date) + "  ") +
         text::kLabelled(language, listOf(language, displayNames(language, setup.players)),
                         standingOf(language, report));
}

std::string listOfGames(text::Language language, const GamesAt& games) {
  const std::size_t count = games.embeddedCount();
  std::string list = kNameOneGame(language, shellWord(games.file()), count);
  for (std::size_t i = 0; i < count; ++i) {
    if (i + 1 < kMostGamesListed || i + 1 == count) {
      list += lineInList(language, games.game(i));
    } else if (i + 1 == kMostGamesListed) {
      list += "\n  …";
    }
  }
  return list;
}

}  // namespace

RecordFile checkFile(text::Language language, const Path& path) {
  auto bytes = readFile(path, record::kMaxBytes);
  if (!bytes) return {path, {}, record::notFound(describe(language, bytes.error()))};
  record::Report report = record::check(*bytes);
  return {path, std::move(*bytes), std::move(report)};
}

RecordFile readRecord(text::Language language, const Path& path) {
  GamesAt games(language, path);
  const std::size_t count = games.embeddedCount();
  if (count > 0 && games.whole()) tellWhyNoRecord(language, *games.whole());
  if (count > 1) throw Failure(Exit::BadInput, listOfGames(language, games));
  RecordFile file = count == 1 ? games.game(0) : std::move(*games.whole());
  if (!file.report.record) throw Failure(Exit::BadInput, whyNoRecord(language, file));
  return file;
}

void forEachGame(text::Language language, const Path& path, const RecordVisitor& visit) {
  GamesAt games(language, path);
  for (std::size_t i = 0; i < games.embeddedCount(); ++i) visit(games.game(i));
  if (games.whole()) visit(*games.whole());
}

void forEachRecord(text::Language language, const std::vector<std::string>& paths,
                   const RecordVisitor& visit) {
  const auto check = [&](const Path& path, std::error_code error) {
    if (error) return visit({path, {}, record::notFound(describe(language, error))});
    forEachGame(language, path, visit);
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

std::vector<Path> newestJsonFiles() {
  std::vector<std::pair<fs::file_time_type, Path>> dated;
  std::error_code error;
  for (fs::directory_iterator entry(".", error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    if (entry->path().extension() != ".json" || !entry->is_regular_file(unknown)) continue;
    dated.emplace_back(entry->last_write_time(unknown), entry->path().filename());
  }
  std::sort(dated.begin(), dated.end(), std::greater{});
  dated.resize(std::min(dated.size(), kMostFilesRead));
  std::vector<Path> paths;
  paths.reserve(dated.size());
  for (auto& file : dated) paths.push_back(std::move(file.second));
  return paths;
}

void tellWhyNoRecord(text::Language language, const RecordFile& file) {
  tell("yams: " + whyNoRecord(language, file));
}

}  // namespace yams::cli
