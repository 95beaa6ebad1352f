#include "core/record/numbers.hpp"

#include <algorithm>

#include "core/base/parse.hpp"
#include "core/base/unicode.hpp"

namespace yams::record {
namespace {

constexpr int kLargestExponent = 9;  // Past this, a number has been rounded on its way.

std::string withPlainSpaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t c = takeCharacter(text).value_or(kReplacementCharacter);
    appendUtf8(plain, c == U'\u00A0' || c == U'\u202F' ? U' ' : c);
  }
  return std::string(trimmed(plain));
}

std::string_view withoutPlus(std::string_view text) {
  return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

}  // namespace

std::optional<std::string> wholeDigits(std::string_view text) {
  std::string digits(withoutPlus(withPlainSpaces(text)));
  std::optional<int> exponent = 0;
  if (const std::size_t mark = digits.find_first_of("eE"); mark != std::string::npos) {
    exponent = parseInteger<int>(withoutPlus(std::string_view(digits).substr(mark + 1)));
    digits.resize(mark);
  }
  const std::size_t point = std::min(digits.find_first_of(".,"), digits.size());
  if (point == 0 || !exponent || *exponent < 0 || *exponent > kLargestExponent) return std::nullopt;
  digits.erase(point, 1);
  const std::size_t size = point + *exponent;
  if (digits.find_first_not_of('0', size) != std::string::npos) return std::nullopt;
  digits.resize(size, '0');
  return digits;
}

std::optional<int> wholeNumber(std::string_view text) {
  if (const auto plain = parseInteger<int>(text)) return plain;
  return parseInteger<int>(wholeDigits(text).value_or(""));
}

std::optional<Dice> diceIn(std::string_view text) {
  std::string faces = withPlainSpaces(text);
  for (const std::string_view pair : {"[]", "()", "{}"}) {
    if (faces.starts_with(pair[0]) && faces.ends_with(pair[1])) faces.front() = faces.back() = ' ';
  }
  for (std::size_t i = 1; i + 1 < faces.size(); ++i) {
    // A hyphen that touches only the die after it is a minus sign.
    const bool joins = faces[i] == '-' && (isFace(faces[i - 1] - '0') || faces[i + 1] == ' ');
    if (joins || faces[i] == ';' || faces[i] == '|' || faces[i] == '/') faces[i] = ',';
  }
  return Dice::parse(faces);
}

}  // namespace yams::record
