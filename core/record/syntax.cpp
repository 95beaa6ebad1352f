#include "core/record/syntax.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/unicode.hpp"
#include "core/record/relax.hpp"

namespace yams::record {
namespace {

constexpr std::size_t kCharactersBefore = 44;
constexpr std::size_t kCharactersAfter = 24;
constexpr std::size_t kLongestName = 200;

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

bool isAnyOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

std::string_view lastLineOf(std::string_view text) {
  return text.substr(text.find_last_of("\r\n") + 1);
}

int lineCountOf(std::string_view text) {
  int lines = 1;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'))) ++lines;
  }
  return lines;
}

std::string withoutTabs(std::string_view text) {
  std::string plain(text);
  std::replace(plain.begin(), plain.end(), '\t', ' ');
  return plain;
}

TextPosition positionOf(std::string_view before, std::string_view after) {
  std::string_view line = lastLineOf(before);
  const std::size_t length =
      line.size() - std::count_if(line.begin(), line.end(), continuesCharacter);
  for (std::size_t i = kCharactersBefore; i < length; ++i) takeCharacter(line);
  return {.line = lineCountOf(before),
          .column = static_cast<int>(length) + 1,
          .before = (length > kCharactersBefore ? "…" : "") + printable(withoutTabs(line)),
          .after = shortened(withoutTabs(after.substr(0, after.find_first_of("\r\n"))),
                             kCharactersAfter)};
}

// No other program escapes names.
bool isInName(std::string_view before) {
  std::string_view line = lastLineOf(before);
  line.remove_prefix(line.size() - std::min(line.size(), kLongestName));
  const std::string words = folded(line);
  const std::size_t key = words.rfind("pseudo");
  return key != std::string::npos && words.find("rounds", key) == std::string::npos;
}

// What follows the line's last key, if that key is a rule set's name or a box's label.
std::optional<std::string_view> labelSoFar(std::string_view before) {
  const std::string_view line = lastLineOf(before);
  const std::size_t colon = line.rfind("\":");
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view upToKey = line.substr(0, colon);
  const std::string key = folded(upToKey.substr(upToKey.rfind('"') + 1));
  if (key != "name" && key != "label") return std::nullopt;
  return trimmed(line.substr(colon + 2));
}

// No quote has opened since the key.
bool isInBareName(std::string_view before) {
  const std::size_t mark = before.find_last_of(":\"");
  return mark != std::string_view::npos && before[mark] == ':' &&
         folded(lastLineOf(before.substr(0, mark))).ends_with("pseudo");
}

bool startsWithOtherQuote(std::string_view text) {
  constexpr std::u32string_view kOtherQuotes = U"'`‘’“”„«»";
  return !text.empty() &&
         kOtherQuotes.find(takeCharacter(text).value_or(' ')) != std::u32string_view::npos;
}

Detail likelyCause(std::string_view before, std::string_view after, const Document& document) {
  if (document.error()->kind == SyntaxError::Kind::HugeNumber) return Detail::HugeNumber;
  if (document.empty()) return Detail::NotAnObject;
  if (document.root().whole()) return Detail::TextAfterEnd;
  const bool betweenPlayers = trimmed(before).ends_with('}') && after.starts_with('{');
  const bool inName = isInName(before) && !betweenPlayers;
  const bool opensValue = isAnyOf(trimmed(before).back(), ":,{[");
  if (startsWithOtherQuote(after) && (opensValue || !inName)) return Detail::WrongQuotes;
  if (inName) return isInBareName(before) ? Detail::BareName : Detail::QuoteInName;
  if (const auto label = labelSoFar(before); label && !after.starts_with('"')) {
    if (!label->starts_with('"')) return Detail::BareName;
    if (label->find_first_of(",}", label->rfind('"')) == std::string_view::npos) {
      return Detail::QuoteInName;
    }
  }
  const bool valueFollowsValue = !after.empty() && isAnyOf(after.front(), "\"[{0123456789") &&
                                 isAnyOf(trimmed(before).back(), "\"]}0123456789");
  return valueFollowsValue ? Detail::MissingComma : Detail::None;
}

std::size_t startOfCharacter(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && continuesCharacter(text[offset])) --offset;
  return offset;
}

// By place, which counts the values in the text's order. A member starts at its key. Only a
// refusal needs these, so a Document does not keep them.
std::vector<std::size_t> startsOfValues(std::string_view json) {
  constexpr std::string_view kBetweenValues = " \t\r\n,:]}";
  std::vector<std::size_t> starts;
  bool afterKey = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    afterKey = afterKey || json[i] == ':';
    if (isAnyOf(json[i], kBetweenValues)) continue;
    if (!std::exchange(afterKey, false)) starts.push_back(i);
    if (json[i] == '"') {
      i = endOfString(json, i);
    } else if (!isAnyOf(json[i], "[{")) {
      i = json.find_first_of(kBetweenValues, i) - 1;
    }
  }
  return starts;
}

}  // namespace

Finding diagnose(std::string_view text, const Document& document) {
  if (document.error()->kind == SyntaxError::Kind::TooDeep) {
    return {.code = Code::TooDeep, .right = std::to_string(kMaxDepth)};
  }
  const std::size_t offset = startOfCharacter(text, document.error()->offset);
  const std::string_view before = text.substr(0, offset);
  const std::string_view after = text.substr(offset);
  return {.code = Code::NotJson,
          .detail = trimmed(text).empty() ? Detail::Empty : likelyCause(before, after, document),
          .position = positionOf(before, after)};
}

TextPosition positionAt(std::string_view text, std::size_t offset) {
  const std::size_t start = startOfCharacter(text, offset);
  return positionOf(text.substr(0, start), text.substr(start));
}

void locate(std::string_view bytes, std::span<Finding> findings) {
  const std::string text = decode(bytes).utf8;
  Findings ignored;
  const std::vector<std::size_t> starts = startsOfValues(relaxed(text, ignored));
  for (Finding& finding : findings) {
    const auto index = static_cast<std::size_t>(finding.place);
    if (index < starts.size()) finding.position = positionAt(text, starts[index]);
  }
}

}  // namespace yams::record
