#include "core/record/file_kind.hpp"

#include <string>
#include <utility>

#include "core/base/unicode.hpp"
#include "core/record/document.hpp"
#include "core/record/relax.hpp"

namespace yams::record {
namespace {

bool isOurDatabase(std::string_view bytes) {
  constexpr std::size_t kApplicationIdOffset = 68;
  return bytes.starts_with("SQLite format 3") && bytes.size() > kApplicationIdOffset &&
         bytes.substr(kApplicationIdOffset).starts_with("YAMS");
}

// In any language, its heading has the round, the player, then the dice by number.
bool isOurSpreadsheet(std::string_view text) {
  std::string_view heading = text.substr(0, text.find_first_of("\r\n"));
  if (heading.find_first_of("{[") != std::string_view::npos) return false;
  for (int die = -1; die <= kDiceCount; ++die) {
    const std::size_t end = heading.find_first_of(",;\t");
    if (end == std::string_view::npos) return false;
    const std::string title = folded(heading.substr(0, end));
    if (title.size() < 2 || (die >= 1 && title.back() != '0' + die)) return false;
    heading.remove_prefix(end + 1);
  }
  return true;
}

bool looksLikeGame(Value value) {
  return value.member("players").exists() || value.member("parameters").exists();
}

bool listsGame(Value list) {
  bool found = false;
  for (const Value item : list) found = found || looksLikeGame(item);
  return found;
}

// The parser stops at the first thing that follows a whole value.
bool isFollowedByGame(const Document& first, std::string_view text) {
  if (!first.error() || !first.root().whole()) return false;
  std::string_view rest = text.substr(first.error()->offset);
  if (rest.starts_with(',')) rest.remove_prefix(1);
  return looksLikeGame(Document(rest).root());
}

// A list whose first game is damaged still opens a second one, at the start of a line.
bool opensSecondGame(std::string_view text) {
  constexpr std::string_view kKey = "\"parameters\"";
  const std::size_t first = text.find(kKey);
  if (first == std::string_view::npos) return false;
  const std::size_t second = text.find(kKey, first + 1);
  if (second == std::string_view::npos) return false;
  const std::size_t brace = text.find_last_not_of(" \t\r\n", second - 1);
  return text[brace] == '{' && text[text.find_last_not_of(" \t", brace - 1)] == '\n';
}

FileKind kindOfJson(std::string_view text) {
  const Document document(text);
  const Value root = document.root();
  const bool isExport = root.member("games").is(Value::Kind::Array);
  if (document.error() && !isExport && opensSecondGame(text)) return FileKind::List;
  if (root.is(Value::Kind::Array)) return listsGame(root) ? FileKind::List : FileKind::Record;
  if (looksLikeGame(root)) {
    return isFollowedByGame(document, text) ? FileKind::List : FileKind::Record;
  }
  const std::string format = root.member("format").toText();
  if (format == "yams-2048-best") return FileKind::BestScores2048;
  if (format == "yams-2048-history") return FileKind::History2048;
  if (format == "yams-2048") return FileKind::Game2048;
  if (root.member("boxes").exists()) return FileKind::Rules;
  return isExport ? FileKind::Export : FileKind::Record;
}

}  // namespace

std::string_view idOf(FileKind kind) {
  switch (kind) {
    case FileKind::Record: return "record";
    case FileKind::Export: return "export";
    case FileKind::List: return "list";
    case FileKind::Page: return "page";
    case FileKind::Spreadsheet: return "spreadsheet";
    case FileKind::Game2048: return "2048-game";
    case FileKind::BestScores2048: return "2048-best-scores";
    case FileKind::History2048: return "2048-history";
    case FileKind::Database: return "database";
    case FileKind::Rules: return "rules";
  }
  return {};
}

FileKind kindOf(std::string_view bytes) {
  if (isOurDatabase(bytes)) return FileKind::Database;
  std::string text = decode(bytes.substr(0, kMaxBytes)).utf8;
  if (trimmed(text).starts_with('<')) {
    return text.find(kPageRecordMark) == std::string::npos ? FileKind::Record : FileKind::Page;
  }
  if (isOurSpreadsheet(text)) return FileKind::Spreadsheet;
  Findings ignored;
  return kindOfJson(relaxed(std::move(text), ignored));
}

}  // namespace yams::record
