#include "core/record/relax.hpp"

#include <algorithm>
#include <string_view>

#include "core/base/unicode.hpp"

namespace yams::record {
namespace {

constexpr std::size_t kNone = std::string::npos;
constexpr std::size_t kCurlyQuoteSize = 3;

// No-break spaces, a zero-width space, a stray byte order mark and DOS's end-of-file mark.
constexpr std::string_view kStraySpaces[] = {"\u00A0", "\u202F", "\u200B", "\uFEFF", "\x1A"};

class Relaxer {
 public:
  Relaxer(std::string& text, Findings& findings) : text_(text), findings_(findings) {}

  // Prose may stand before and after the fence, as in a message or a README.
  void blankFence() {
    const std::string_view start = trimmed(text_);
    if (start.starts_with('{')) return;
    if (start.starts_with('[') && trimmed(start.substr(1)).starts_with('{')) return;
    const std::size_t opening = std::min(text_.find("```"), text_.find("~~~"));
    if (opening == kNone) return;
    const std::string mark = text_.substr(opening, 3);
    blank(0, text_.find_first_of("{\r\n", opening), Code::MarkdownFence);
    for (std::size_t i = opening; i < text_.size(); i = next(i)) {
      if (at(i, mark)) blank(i, kNone, Code::MarkdownFence);
    }
  }

  void blankCommentsAndSpaces() {
    for (std::size_t i = 0; i < text_.size(); i = next(i)) {
      if (const std::size_t end = endOfComment(i); end != i) blank(i, end, Code::Comments);
      if (text_[i] >= ' ' && text_[i] <= '~') continue;
      for (const std::string_view space : kStraySpaces) {
        if (at(i, space)) blank(i, i + space.size(), Code::StraySpace);
      }
    }
  }

  // Editors curl the quotes that one types, which may be just one of a pair. Inside a string
  // that is closed as it should be, curly quotes are text.
  void straightenQuotes() {
    for (std::size_t i = 0; i < text_.size();) {
      const bool curly = isCurlyQuote(i);
      const std::size_t end = next(i);
      const bool unclosed = text_[i] == '"' && end <= text_.size() && text_[end - 1] == '\n';
      const std::size_t closing = curly || unclosed ? closingQuote(i + 1) : kNone;
      if (closing == kNone && curly) return;
      if (closing == kNone || (!curly && text_[closing] == '"')) {
        i = end;
        continue;
      }
      if (text_[closing] != '"') text_.replace(closing, kCurlyQuoteSize, "\"  ");
      if (curly) text_.replace(i, kCurlyQuoteSize, "  \"");
      findings_.add({Code::CurlyQuotes});
      i = closing + 1;
    }
  }

  void blankTrailingCommas() {
    for (std::size_t i = 0; i < text_.size(); i = next(i)) {
      if (text_[i] != ',') continue;
      const std::size_t following = text_.find_first_not_of(" \t\r\n", i + 1);
      if (following != kNone && (text_[following] == ']' || text_[following] == '}')) {
        blank(i, i + 1, Code::TrailingCommas);
      }
    }
  }

 private:
  bool at(std::size_t i, std::string_view mark) const {
    return std::string_view(text_).substr(i).starts_with(mark);
  }

  // `i` itself where no comment starts there.
  std::size_t endOfComment(std::size_t i) const {
    if (text_[i] != '/' && text_[i] != '#') return i;
    if (at(i, "//") || at(i, "#")) return std::min(text_.find_first_of("\r\n", i), text_.size());
    if (!at(i, "/*")) return i;
    return std::min(text_.find("*/", i + 2), text_.size() - 2) + 2;
  }

  // Steps over a whole string or comment.
  std::size_t next(std::size_t i) const {
    return text_[i] == '"' ? endOfString(text_, i) + 1 : std::max(i + 1, endOfComment(i));
  }

  bool isCurlyQuote(std::size_t i) const {
    return text_[i] == '\xE2' && (at(i, "“") || at(i, "”") || at(i, "„"));
  }

  // The first quote of either kind, from `i` to the line's end, that ends a key or a value.
  std::size_t closingQuote(std::size_t i) const {
    for (; i < text_.size() && text_[i] != '\n'; ++i) {
      if (text_[i] != '"' && !isCurlyQuote(i)) continue;
      const std::size_t after =
          text_.find_first_not_of(" \t", i + (text_[i] == '"' ? 1 : kCurlyQuoteSize));
      if (after == kNone || std::string_view(",:}]\r\n").find(text_[after]) != kNone) return i;
    }
    return kNone;
  }

  void blank(std::size_t from, std::size_t to, Code why) {
    const std::size_t count = std::min(to, text_.size()) - from;
    text_.replace(from, count, count, ' ');
    findings_.add({why});
  }

  std::string& text_;
  Findings& findings_;
};

}  // namespace

std::size_t endOfString(std::string_view text, std::size_t quote) {
  std::size_t i = quote + 1;
  while (i < text.size() && text[i] != '"' && text[i] != '\n') i += text[i] == '\\' ? 2 : 1;
  return i;
}

std::string relaxed(std::string text, Findings& findings) {
  Relaxer relaxer(text, findings);
  relaxer.blankFence();
  relaxer.straightenQuotes();
  relaxer.blankCommentsAndSpaces();
  relaxer.blankTrailingCommas();
  // An editor adds a line end to a file that is cut off, even in the middle of a string.
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  return text;
}

}  // namespace yams::record
