// UTF-8, and the other encodings in which editors save text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yams {

inline constexpr char32_t kReplacementCharacter = U'\uFFFD';

// Takes the first character off a text that is not empty. Where the text does not begin with
// UTF-8, it takes one byte and returns nothing.
std::optional<char32_t> takeCharacter(std::string_view& text);

void appendUtf8(std::string& text, char32_t character);

bool isUtf8(std::string_view text);

// Valid UTF-8, with U+FFFD for stray bytes and for the characters that would drive a terminal or
// reverse the text around them.
std::string printable(std::string_view text);

// The same, cut with an ellipsis after so many characters.
std::string shortened(std::string_view text, std::size_t characters);

// For the Latin, Greek and Cyrillic alphabets of Europe. Any other character stays as it is.
char32_t lowerCase(char32_t c);

// Lower-case letters and digits only, without the accents of Latin-1: " Carré !" gives "carre".
// Other letters stay: "Sœur Дима" gives "sœurдима".
std::string folded(std::string_view text);

// Without the white space at both ends.
std::string_view trimmed(std::string_view text);

enum class Encoding { Utf8, Utf16, Utf32, Windows1252 };

struct DecodedText {
  std::string utf8;
  Encoding encoding = Encoding::Utf8;
  bool hadByteOrderMark = false;
};

// The text of a JSON file in any encoding that editors and Windows use.
DecodedText decode(std::string_view bytes);

}  // namespace yams
