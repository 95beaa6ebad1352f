#include <gtest/gtest.h>

#include "core/base/name_key.hpp"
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

TEST(Folded, KeepsTheLettersOfEveryScript) {
  EXPECT_EQ(folded(" Carré ! ×÷ ÿ"), "carrey");
  EXPECT_EQ(folded("Ｙａｍ＇ｓ"), "yams");
  EXPECT_EQ(folded("Sœur ŒIL Æsa Weiß"), "sœurœilæsaweiß");
  EXPECT_EQ(folded("Дима, Ёж, Łódź, Ωμ, 李"), "димаёжłodźωμ李");
  EXPECT_EQ(folded("Le\u0301a’s 🎲\u200F\xFF"), "leas");
}

TEST(TidyName, IgnoresWhatAPersonWouldNotNotice) {
  EXPECT_EQ(tidyName(" JEAN‑ÉRIC\u00A0 D’Arc\u200B "), "jean-éric d'arc");
  EXPECT_NE(tidyName("Léa"), tidyName("Lea"));
  EXPECT_NE(tidyName("🎲"), tidyName("🎯"));
}

}  // namespace
}  // namespace yams
