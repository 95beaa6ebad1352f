#include "core/view/spreadsheet.hpp"

#include "core/base/unicode.hpp"
#include "core/record/date.hpp"

namespace yams::view {
namespace {

constexpr text::Phrase kSeparator = text::tr(",");

// Whatever may open a formula, an error, a number, an amount or a time: a sign or a digit of
// Latin-1, a minus, a currency, or a full-width or Arabic form of those.
bool opensValue(char32_t c) {
  const auto within = [&](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (c < U'À') return !within('a', 'z') && !within('A', 'Z');
  return c == U'−' || within(0x20A0, 0x20C0) || within(0xFF01, 0xFF20) || within(0x0660, 0x0669) ||
         within(0x06F0, 0x06F9);
}

// "May 5" or "sept-21".
bool mayBeDate(const std::string& text) {
  std::string words = text;
  for (char& c : words) c = c >= '0' && c <= '9' ? ' ' : c;
  return words != text && record::readDate("1 " + words + " 2000");
}

bool mayBeValue(const std::string& text) {
  std::string_view rest = text;
  const std::string word = folded(text);
  return rest.empty() || opensValue(takeCharacter(rest).value_or(' ')) || mayBeDate(text) ||
         word == "true" || word == "false" || word == "vrai" || word == "faux";
}

}  // namespace

std::string textCell(const std::string& text) {
  std::string cell = mayBeValue(text) ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string csvLine(text::Language language, const std::vector<std::string>& row) {
  std::string line = row.front();
  for (std::size_t i = 1; i < row.size(); ++i) line.append(kSeparator.in(language)).append(row[i]);
  return line + "\r\n";
}

}  // namespace yams::view
