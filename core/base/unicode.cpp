#include "core/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <iterator>

// The checked half of utfcpp throws, and the core catches nothing.
#include <utf8/unchecked.h>

namespace yams {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kLastCharacter = 0x10FFFF;
constexpr std::size_t kLongestSequence = 4;

constexpr bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr bool isSurrogate(char32_t c) { return within(c, 0xD800, 0xDFFF); }

constexpr bool isControl(char32_t c) {
  return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x202E) ||
         within(c, 0x2066, 0x2069);
}

// Past Latin-1: the blocks of accents, punctuation, signs and emoji.
constexpr bool isSign(char32_t c) {
  return within(c, 0x02B9, 0x036F) || within(c, 0x2000, 0x2BFF) || within(c, 0x2E00, 0x2E7F) ||
         within(c, 0x3000, 0x3004) || within(c, 0x3008, 0x3020) || within(c, 0xE000, 0xF8FF) ||
         within(c, 0xFE00, 0xFE6F) || c == 0xFEFF || within(c, 0xFFE0, 0xFFFF) ||
         within(c, 0x1F000, 0x1FAFF) || c >= 0xE0000 || c == 0x061C;
}

// Windows-1252 differs from Latin-1 only from 0x80 to 0x9F.
char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u16string_view kUpper =
      u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  return within(byte, 0x80, 0x9F) ? kUpper[byte - 0x80] : byte;
}

// A program that prints names in the console's code page mixes both encodings in one file, so
// what is valid UTF-8 stays.
std::string decodeWindows1252(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto first = static_cast<unsigned char>(bytes.front());
    appendUtf8(text, takeCharacter(bytes).value_or(fromWindows1252(first)));
  }
  return text;
}

struct WideForm {
  std::string_view byteOrderMark;
  bool bigEndian;

  std::size_t width() const { return byteOrderMark.size(); }

  char32_t unitAt(std::string_view bytes, std::size_t index) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width(); ++i) {
      const std::size_t byte = index * width() + (bigEndian ? i : width() - 1 - i);
      unit = unit << 8 | static_cast<unsigned char>(bytes[byte]);
    }
    return unit;
  }

  // With no mark, the zero bytes of the two ASCII characters that open any JSON tell the form.
  bool fits(std::string_view bytes) const {
    return bytes.starts_with(byteOrderMark) ||
           (bytes.size() >= 2 * width() && within(unitAt(bytes, 0), 1, 0x7F) &&
            within(unitAt(bytes, 1), 1, 0x7F));
  }
};

// UTF-32 comes first because its little-endian mark begins with UTF-16's.
constexpr std::array<WideForm, 4> kWideForms{{
    {"\xFF\xFE\0\0"sv, false},
    {"\0\0\xFE\xFF"sv, true},
    {"\xFF\xFE"sv, false},
    {"\xFE\xFF"sv, true},
}};

std::string decodeWide(std::string_view bytes, const WideForm& form) {
  std::string text;
  const std::size_t units = bytes.size() / form.width();
  for (std::size_t i = 0; i < units; ++i) {
    const std::array pair{form.unitAt(bytes, i), i + 1 < units ? form.unitAt(bytes, i + 1) : U'\0'};
    if (within(pair[0], 0xD800, 0xDBFF) && within(pair[1], 0xDC00, 0xDFFF)) {
      utf8::unchecked::utf16to8(pair.begin(), pair.end(), std::back_inserter(text));
      ++i;
    } else {
      appendUtf8(text, pair[0]);
    }
  }
  return text;
}

bool removePrefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

void skipAscii(std::string_view& text) {
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    if ((word & 0x8080808080808080) != 0) return;
  }
}

}  // namespace

std::optional<char32_t> takeCharacter(std::string_view& text) {
  const char* next = text.data();
  const char* const end = next + std::min(text.size(), kLongestSequence);
  const bool isAscii = static_cast<unsigned char>(*next) < 0x80;
  if (!isAscii && utf8::find_invalid(next, end) == next) {
    text.remove_prefix(1);
    return std::nullopt;
  }
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(next - text.data());
  return character;
}

void appendUtf8(std::string& text, char32_t character) {
  if (isSurrogate(character) || character > kLastCharacter) character = kReplacementCharacter;
  utf8::unchecked::append(character, std::back_inserter(text));
}

bool isUtf8(std::string_view text) {
  for (skipAscii(text); !text.empty(); skipAscii(text)) {
    if (!takeCharacter(text)) return false;
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = takeCharacter(text).value_or(kReplacementCharacter);
    appendUtf8(shown, isControl(c) ? kReplacementCharacter : c);
  }
  return shown;
}

std::string shortened(std::string_view text, std::size_t characters) {
  std::string_view rest = text;
  for (; characters > 0 && !rest.empty(); --characters) takeCharacter(rest);
  text.remove_suffix(rest.size());
  return printable(text) + (rest.empty() ? "" : "…");
}

char32_t lowerCase(char32_t c) {
  if (within(c, 'A', 'Z') || (within(c, U'À', U'Þ') && c != U'×')) return c + 0x20;
  if (c < U'Ā') return c;
  if (c == U'İ') return 'i';
  if (c == U'Ÿ') return U'ÿ';
  // In Latin Extended-A each capital stands just before its small letter.
  if (within(c, U'Ā', U'ķ') || within(c, U'Ŋ', U'ŷ')) return c | 1;
  if (within(c, U'Ĺ', U'ň') || within(c, U'Ź', U'ž')) return c + c % 2;
  if (within(c, U'Α', U'Ϋ') || within(c, U'А', U'Я')) return c + 0x20;
  return within(c, U'Ѐ', U'Џ') ? c + 0x50 : c;
}

std::string folded(std::string_view text) {
  // The base letters of U+00DF to U+00FF. A star stands for a letter of its own, such as æ.
  constexpr std::u32string_view kLatin1 = U"*aaaaaa*ceeeeiiii*nooooo ouuuuy*y";
  std::string plain;
  while (!text.empty()) {
    char32_t c = takeCharacter(text).value_or(' ');
    if (within(c, U'！', U'～')) c -= U'！' - U'!';  // ASCII in its full-width form.
    c = lowerCase(c);
    if (within(c, U'ß', U'ÿ') && kLatin1[c - U'ß'] != '*') c = kLatin1[c - U'ß'];
    if (within(c, 'a', 'z') || within(c, '0', '9') || (c >= U'ß' && !isSign(c))) {
      appendUtf8(plain, c);
    }
  }
  return plain;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

DecodedText decode(std::string_view bytes) {
  for (const WideForm& form : kWideForms) {
    if (!form.fits(bytes)) continue;
    const bool marked = removePrefix(bytes, form.byteOrderMark);
    return {decodeWide(bytes, form), form.width() == 2 ? Encoding::Utf16 : Encoding::Utf32, marked};
  }
  bool marked = false;
  while (removePrefix(bytes, "\xEF\xBB\xBF")) marked = true;
  if (isUtf8(bytes)) return {std::string(bytes), Encoding::Utf8, marked};
  return {decodeWindows1252(bytes), Encoding::Windows1252, marked};
}

}  // namespace yams
