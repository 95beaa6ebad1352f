// Frozen: what a caller of release 1.0 may write with core/text. Our own sentences may change, so
// only what they must name is checked. A caller's phrases come back exactly as they were written.
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "core/text/finding_text.hpp"
#include "core/text/phrase.hpp"
#include "core/text/rules_text.hpp"

namespace released_text {
using namespace yams;
using namespace yams::text;

constexpr Language kEn = Language::English;
constexpr Language kFr = Language::French;

constexpr Phrase kPlain("Total", "L'addition !");
constexpr Phrase kOrdered{"{0} beats {1:.1f}", "{1:.1f} cède à {0}"};
constexpr Counted kDice{{"{0} die of {1}", "{0} dé de {1}"}, {"{0} dice of {1}", "{0} dés de {1}"}};
constexpr Counted kNamed{.one = kPlain, .many = kPlain};

static_assert(kPlain.in(kFr) == "L'addition !" && kDice.one.in(kEn) == "{0} die of {1}");
static_assert(kNamed.many.in(kEn) == "Total" && kLongestName >= 1000);

bool names(std::string_view sentence, std::string_view word) {
  return sentence.find(word) != std::string_view::npos;
}

TEST(Released, Phrases) {
  EXPECT_EQ(idOf(kFr), "fr");
  EXPECT_TRUE(languageOf("fr_FR.UTF-8") == kFr && languageOf("C") == kEn);
  EXPECT_EQ(kPlain(kFr), "L'addition !");
#ifndef __EMSCRIPTEN__  // The WASM build has never had fmt's code for floating point.
  EXPECT_EQ(kOrdered(kEn, "Léa", 2.5), "Léa beats 2.5");
#endif
  EXPECT_TRUE(kOrdered(kFr, "Léa", 2.5).ends_with(" cède à Léa"));
  EXPECT_EQ(kDice(kEn, 0, "wood") + ", " + kDice(kEn, 1, "wood"), "0 dice of wood, 1 die of wood");
  EXPECT_EQ(kDice(kFr, 0, "bois") + ", " + kDice(kFr, 2, "bois"), "0 dé de bois, 2 dés de bois");
  const std::string english = "at run time";
  EXPECT_EQ(Phrase(english, "en marche").in(kFr), "en marche");
  EXPECT_EQ(decimal(kFr, 80.944, 2), "80,94");
  EXPECT_EQ(kLabelled(kEn, "a", 1), "a: 1");
}

TEST(Released, WordsOfTheRules) {
  for (const Phrase& line : {kSubtotal, kBonus, kExtra, kTotal}) EXPECT_NE(line.in(kFr), "");
  EXPECT_NE(kSubtotal(kEn), kSubtotal(kFr));
  EXPECT_NE(summaryOf(kEn, defaultRules()), summaryOf(kEn, *findRules("yatzy")));
  EXPECT_EQ(labelOf(kFr, *findRules("yatzy"), Box::FiveOfAKind), "Yatzy");
  const std::string_view level = labelOf(kEn, BotLevel::Expert);
  EXPECT_NE(level, labelOf(kEn, BotLevel::Novice));
  const std::string_view reason = describe(kFr, Refusal::JokerNeedsUpperBox);
  EXPECT_NE(reason, describe(kFr, Refusal::JokerNeedsLowerBox));

  const std::vector<Player> players{{"Léa"}, {""}};
  const std::vector<std::string> shown = displayNames(kEn, players);
  EXPECT_TRUE(shown[0] == "Léa" && names(shown[1], "2") && names(listOf(kEn, shown), shown[1]));
  std::vector<ScoreCard> cards(2, ScoreCard(defaultRules()));
  cards[0].fill(Box::Chance, {17});
  EXPECT_TRUE(names(outcome(kFr, players, cards), "17"));
}

TEST(Released, WordsOfAReport) {
  const record::Report report = record::check(R"({"players": [{"id": 1, "pseudo": "Léa"}],
    "rounds": [{"id": 1, "results":
      [{"id_player": 1, "dice": [5, 3, 3, 5, 5], "challenge": "brelan", "score": 21}]}]})");
  const std::string_view verdict = labelOf(kFr, report.verdict);
  EXPECT_NE(verdict, labelOf(kFr, record::Verdict::Valid));
  EXPECT_TRUE(names(describe(kEn, report, report.findings.at(0)), "15"));
  EXPECT_TRUE(names(firstError(kFr, report), "15"));
  EXPECT_TRUE(names(standingOf(kEn, report), "13"));
  const record::Cause cause{record::Cause::Kind::OtherRules, findRules("yatzy")};
  EXPECT_TRUE(names(describe(kEn, cause), "Yatzy"));
}

}  // namespace released_text
