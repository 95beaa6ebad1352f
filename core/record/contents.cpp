#include "core/record/contents.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/unicode.hpp"
#include "core/record/document.hpp"
#include "core/record/numbers.hpp"
#include "core/record/relax.hpp"

namespace yams::record {
namespace {

// Cuts a text into JSON values without parsing them, so that a damaged game spoils no other.
class Splitter {
 public:
  explicit Splitter(std::string_view text) : rest_(text) {}

  // Whether only spaces and separators are left.
  bool atEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,:"), rest_.size()));
    return rest_.empty();
  }

  bool take(char mark) {
    if (atEnd() || rest_.front() != mark) return false;
    rest_.remove_prefix(1);
    return true;
  }

  // Nothing where the text ends first.
  std::optional<std::string_view> takeValue() {
    if (atEnd()) return std::nullopt;
    const std::size_t size = sizeOfValue();
    const std::string_view value = rest_.substr(0, size);
    rest_.remove_prefix(value.size());
    return size == std::string_view::npos ? std::nullopt : std::optional(value);
  }

 private:
  std::size_t sizeOfValue() const {
    if (rest_.front() != '{' && rest_.front() != '[' && rest_.front() != '"') {
      return rest_.find_first_of(",]}{\r\n", 1);
    }
    int depth = 0;
    for (std::size_t i = 0; i < rest_.size(); ++i) {
      const char c = rest_[i];
      if (c == '"') i = endOfString(rest_, i);
      if (i >= rest_.size()) break;
      if (c == '{' && depth > 0 && opensRecord(i)) return i;
      if (c == '{' || c == '[') ++depth;
      if (c == '}' || c == ']') --depth;
      if (depth == 0) return i + 1;
    }
    return std::string_view::npos;
  }

  // Where a record opens, the one before has ended, even if it has lost its closing braces.
  bool opensRecord(std::size_t brace) const {
    const std::size_t key = rest_.find_first_not_of(" \t\r\n", brace + 1);
    return rest_.substr(std::min(key, rest_.size())).starts_with("\"parameters\"");
  }

  std::string_view rest_;
};

Report problemOf(Code code, Detail detail, std::string claimed = {}, std::string right = {}) {
  Report report;
  report.verdict = verdictOf(code);
  report.findings.push_back(
      {.code = code, .detail = detail, .claimed = std::move(claimed), .right = std::move(right)});
  return report;
}

// The page exports a game that is no longer JSON as a string.
std::string gameIn(std::string_view value) {
  if (value.starts_with('"') && value.size() <= 2 * kMaxBytes) {
    if (const Document text(value); !text.error()) return text.root().toText();
  }
  return std::string(value) + '\n';
}

// Takes games up to the end of their array, if they are in one. Returns whether they were whole.
bool takeGames(Splitter& splitter, bool inArray, std::vector<std::string>& games) {
  while (games.size() <= kMaxGames) {
    if (inArray ? splitter.take(']') : splitter.atEnd()) return true;
    const auto value = splitter.takeValue();
    if (!value) return false;
    games.push_back(gameIn(*value));
  }
  return false;
}

// Takes an export's members up to its closing brace. Returns whether they were whole.
bool takeExport(Splitter& splitter, Contents& contents) {
  while (!splitter.take('}')) {
    const std::string key = folded(splitter.takeValue().value_or(""));
    if ((key == "games" || key == "rules") && splitter.take('[')) {
      if (!takeGames(splitter, true, key == "games" ? contents.games : contents.rules))
        return false;
      continue;
    }
    const auto value = splitter.takeValue();
    if (!value) return false;
    if (key != "format") continue;
    const std::string version = Document(value->substr(0, kMaxBytes)).root().brief();
    if (wholeNumber(version) > kExportVersion) {
      contents.problem =
          problemOf(Code::NewerFormat, Detail::Export, version, std::to_string(kExportVersion));
    }
  }
  return true;
}

Contents readSeveral(FileKind kind, std::string_view bytes) {
  const auto refusal = [&](Code code, Detail detail) {
    return Contents{kind, {}, problemOf(code, detail)};
  };
  if (bytes.size() > kMaxFileBytes) return refusal(Code::TooLarge, Detail::SeveralGames);
  std::string text = decode(bytes).utf8;
  text.erase(text.find_last_not_of('\0') + 1);  // A crash leaves zeros after the text.
  Findings ignored;
  text = relaxed(std::move(text), ignored);

  // Files that were joined end to end give the games of each.
  Splitter splitter(text);
  Contents contents{kind};
  bool whole = true;
  while (whole && !splitter.atEnd()) {
    whole = kind == FileKind::Export && splitter.take('{')
                ? takeExport(splitter, contents)
                : takeGames(splitter, splitter.take('['), contents.games);
  }
  if (contents.problem) return {kind, {}, std::move(contents.problem)};
  if (contents.games.size() > kMaxGames) return refusal(Code::TooLarge, Detail::SeveralGames);
  if (contents.games.empty()) {
    contents.problem = problemOf(Code::NotARecord, whole ? Detail::NoGames : Detail::NoWholeGame);
  } else if (!whole) {
    contents.problem = problemOf(Code::Truncated, Detail::SeveralGames);
  }
  return contents;
}

Contents readPage(std::string_view bytes, Base64Decoder fromBase64) {
  const std::string page = decode(bytes.substr(0, kMaxFileBytes)).utf8;
  const std::size_t start = page.find(kPageRecordMark) + kPageRecordMark.size();
  if (const std::size_t end = page.find('"', start); end != std::string::npos) {
    auto game = fromBase64(std::string_view(page).substr(start, end - start));
    if (game) return {FileKind::Page, {std::move(*game)}};
  }
  return {FileKind::Page, {}, problemOf(Code::NotARecord, Detail::NoWholeGame)};
}

}  // namespace

Contents readContents(std::string_view bytes, Base64Decoder fromBase64) {
  const FileKind kind = kindOf(bytes);
  if (!holdsGames(kind)) return {kind, {}, check(bytes)};
  if (kind == FileKind::Record) return {kind, {std::string(bytes.substr(0, kMaxBytes + 1))}};
  return kind == FileKind::Page ? readPage(bytes, fromBase64) : readSeveral(kind, bytes);
}

std::string writeExport(const std::vector<std::string>& games) {
  std::string list;
  for (const std::string& game : games) {
    list.append(list.empty() ? "" : ",\n")
        .append(Document(game).error() ? toLine(game) : std::string(trimmed(game)));
  }
  return fmt::format("{{\"format\": {}, \"games\": [\n{}\n]}}\n", kExportVersion, list);
}

}  // namespace yams::record
