#include "core/text/phrase.hpp"

#include <gtest/gtest.h>

#include "core/text/rules_text.hpp"

namespace yams::text {
namespace {

TEST(Catalogue, TranslatesAPhraseAndFillsItsPlaceholders) {
  EXPECT_EQ(tr("Keep {0}")(Language::English, "3 3"), "Keep 3 3");
  EXPECT_EQ(tr("Keep {0}")(Language::French, "3 3"), "Garder 3 3");
}

TEST(Catalogue, AContextTellsSensesApart) {
  EXPECT_EQ(tr("Best").in(Language::French), "Record");
  EXPECT_EQ(trIn("grade of a move", "Best").in(Language::French), "Parfait");
  EXPECT_EQ(trIn("the best move", "Best").in(Language::French), "Le mieux");
}

TEST(Catalogue, EachLanguageHasItsOwnPluralRule) {
  constexpr Counted kGames = plural("{0} game", "{0} games");
  EXPECT_EQ(kGames(Language::English, 0), "0 games");
  EXPECT_EQ(kGames(Language::English, 1), "1 game");
  EXPECT_EQ(kGames(Language::French, 0), "0 partie");
  EXPECT_EQ(kGames(Language::French, 2), "2 parties");
}

TEST(Catalogue, ATextThatItLacksStaysEnglish) {
  EXPECT_EQ(tr("No such text").in(Language::French), "No such text");
  EXPECT_EQ(plural("{0} yak", "{0} yaks")(Language::French, 0), "0 yaks");
}

TEST(Catalogue, ReleasedPhrasesAreStillConstants) {
  constexpr std::string_view kAtCompileTime[] = {
      kSubtotal.in(Language::French), kBonus.in(Language::French), kExtra.in(Language::French),
      kTotal.in(Language::French), kLabelled.in(Language::French)};
  const std::string_view* expected = kAtCompileTime;
  for (const Phrase& phrase : {kSubtotal, kBonus, kExtra, kTotal, kLabelled}) {
    EXPECT_EQ(phrase.in(Language::French), *expected++);
  }
}

TEST(Languages, EachIsFoundByItsId) {
  EXPECT_EQ(kLanguages.front(), Language::English);
  for (const Language language : kLanguages) EXPECT_EQ(languageOf(idOf(language)), language);
}

}  // namespace
}  // namespace yams::text
