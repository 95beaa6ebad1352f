#include <gtest/gtest.h>

#include "core/base/base64.hpp"
#include "core/base/unicode.hpp"

namespace yams {
namespace {

TEST(Printable, KeepsEveryScriptButNoControlCharacter) {
  EXPECT_EQ(printable("Zoé 李 🎲"), "Zoé 李 🎲");
  EXPECT_EQ(printable("a\x1b[2J\n\u009B\xFF"), "a\uFFFD[2J\uFFFD\uFFFD\uFFFD");
}

TEST(Shortened, CountsCharactersNotBytes) {
  EXPECT_EQ(shortened("ééé", 3), "ééé");
  EXPECT_EQ(shortened("éééé", 3), "ééé…");
}

TEST(Utf8, HasNoOverlongFormsOrSurrogates) {
  EXPECT_TRUE(isUtf8("a long ASCII start, then é"));
  EXPECT_FALSE(isUtf8("\xC0\xAF"));
  EXPECT_FALSE(isUtf8("\xED\xA0\x80"));
}

TEST(Decoding, JoinsSurrogatesAndKnowsWindowsPunctuation) {
  EXPECT_EQ(decode("\xFF\xFE\x3C\xD8\xB2\xDF").utf8, "🎲");
  EXPECT_EQ(decode("\x92\x80").utf8, "’€");
}

TEST(Base64, MatchesTheStandardsExamples) {
  EXPECT_EQ(toBase64("f"), "Zg==");
  EXPECT_EQ(toBase64("fooba"), "Zm9vYmE=");
  EXPECT_EQ(fromBase64("Zm9vYmFy"), "foobar");
  EXPECT_EQ(fromBase64(toBase64("\xFF\xFE\x80")), "\xFF\xFE\x80");
  EXPECT_EQ(fromBase64("Zm9v YmFy"), std::nullopt);
}

}  // namespace
}  // namespace yams
