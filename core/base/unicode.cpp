#include "core/base/unicode.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace yams {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kLastCharacter = 0x10FFFF;

constexpr bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr bool isSurrogate(char32_t c) { return within(c, 0xD800, 0xDFFF); }

constexpr bool isControl(char32_t c) {
  return c < 0x20 || within(c, 0x7F, 0x9F) || within(c, 0x2028, 0x202E) ||
         within(c, 0x2066, 0x2069);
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
    char32_t c = form.unitAt(bytes, i);
    const char32_t next = i + 1 < units ? form.unitAt(bytes, i + 1) : 0;
    if (within(c, 0xD800, 0xDBFF) && within(next, 0xDC00, 0xDFFF)) {
      c = 0x10000 + ((c - 0xD800) << 10) + (next - 0xDC00);
      ++i;
    }
    appendUtf8(text, c);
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
  const std::string_view bytes = text;
  const auto lead = static_cast<unsigned char>(bytes.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (!within(lead, 0xC2, 0xF4) || bytes.size() < length) return std::nullopt;
  char32_t c = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    c = c << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kFirstOfLength{0, 0, 0x80, 0x800, 0x10000};
  if (!within(c, kFirstOfLength[length], kLastCharacter) || isSurrogate(c)) return std::nullopt;
  text.remove_prefix(length - 1);
  return c;
}

void appendUtf8(std::string& text, char32_t character) {
  if (isSurrogate(character) || character > kLastCharacter) character = kReplacementCharacter;
  const int tail = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[tail] | character >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
  }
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

std::string folded(std::string_view text) {
  // The base letters of U+00C0 to U+00DF, which are also those of U+00E0 to U+00FF.
  constexpr std::string_view kLatin1 = "aaaaaaaceeeeiiiidnooooo ouuuuyty";
  std::string plain;
  while (!text.empty()) {
    const char32_t c = takeCharacter(text).value_or(' ');
    if (within(c, 'a', 'z') || within(c, '0', '9')) {
      plain += static_cast<char>(c);
    } else if (within(c, 'A', 'Z')) {
      plain += static_cast<char>(c - 'A' + 'a');
    } else if (within(c, 0xC0, 0xFF) && kLatin1[c % 32] != ' ') {
      plain += kLatin1[c % 32];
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
