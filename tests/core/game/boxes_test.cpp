#include <algorithm>
#include <array>
#include <string>

#include <gtest/gtest.h>

#include "core/rules/box_names.hpp"
#include "core/solver/lattice.hpp"
#include "tests/core/game/sheets.hpp"

namespace yams::test {
namespace {

int paid(const BoxDefinition& box, std::string_view faces) {
  return Rules({.name = "One", .boxes = {box}}).score(Box{kFaceCount}, dice(faces));
}

int matched(std::initializer_list<std::string_view> patterns, std::string_view faces) {
  return paid({"box", needs(patterns), 0, PaidDice::Matched}, faces);
}

TEST(Letters, AskForAtLeastSoManyAlike) {
  EXPECT_EQ(matched({"aaa"}, "44441"), 12);
  EXPECT_EQ(matched({"aaa"}, "44211"), 0);
}

TEST(Letters, AreDifferentFaces) {
  EXPECT_EQ(matched({"aabb"}, "44441"), 0);
  EXPECT_EQ(matched({"aaabb"}, "44444"), 0);
  EXPECT_EQ(matched({"abcde"}, "12456"), 18);
}

TEST(Letters, MatchTheHighestSumOfAnyChoiceOfFaces) {
  for (const std::string text :
       {"a", "ab", "aab", "abb", "aabb", "aabc", "aaab", "aabbc", "abbba"}) {
    const Pattern pattern = Pattern::parse(text).value();
    for (const solver::Node roll : solver::lattice().rolls()) {
      const Dice& faces = solver::lattice().dice(roll);
      int best = 0;
      for (int choice = 0; choice < 216; ++choice) {
        const std::array of{1 + choice % 6, 1 + choice / 6 % 6, 1 + choice / 36};
        if (of[0] == of[1] || of[0] == of[2] || of[1] == of[2]) continue;
        Dice wanted;
        for (const char letter : text) wanted.add(of[letter - 'a']);
        if (faces.contains(wanted)) best = std::max(best, wanted.sum());
      }
      ASSERT_EQ(pattern.matched(faces), best) << text << ' ' << faces.toString();
    }
  }
}

TEST(Digits, AreThoseFacesInAnyOrder) {
  EXPECT_EQ(matched({"1234"}, "43216"), 10);
  EXPECT_EQ(matched({"11116"}, "11166"), 0);
}

TEST(Sums, IncludeTheirLimitAndMatchAllFiveDice) {
  EXPECT_EQ(matched({"sum<=10"}, "12223"), 10);
  EXPECT_EQ(matched({"sum<=10"}, "12233"), 0);
  EXPECT_EQ(matched({"sum>=24"}, "45555"), 24);
  EXPECT_EQ(matched({"sum>=24"}, "44555"), 0);
}

TEST(Patterns, ThatNoDiceHoldAreRefused) {
  for (const char* text :
       {"", "aaaaaa", "123456", "7", "10", "a1", "sum<=4", "sum>=31", "sum<=", "sum=9"}) {
    EXPECT_FALSE(Pattern::parse(text)) << text;
  }
}

TEST(Patterns, HaveOneSpelling) {
  EXPECT_EQ(Pattern::parse("xyy")->text(), "aab");
  EXPECT_EQ(Pattern::parse("4321"), Pattern::parse("1234"));
}

TEST(Pay, IsThePointsAndTheDiceThatTheBoxNames) {
  EXPECT_EQ(paid({"carre", needs({"aaaa"}), 40}, "33336"), 40);
  EXPECT_EQ(paid({"carre", needs({"aaaa"}), 40, PaidDice::Matched}, "33336"), 52);
  EXPECT_EQ(paid({"carre", needs({"aaaa"}), 40, PaidDice::All}, "33336"), 58);
  EXPECT_EQ(paid({"carre", needs({"aaaa"}), 40, PaidDice::All}, "33366"), 0);
}

TEST(Pay, TakesTheHighestOfSeveralPatterns) { EXPECT_EQ(matched({"1234", "2345"}, "12345"), 14); }

TEST(Pay, WithoutNeedsIsForAnyDice) {
  EXPECT_EQ(paid({"gift", {}, 7}, "12356"), 7);
  EXPECT_EQ(matched({}, "12356"), 17);
}

TEST(RulesAsAValue, CompareByContent) {
  Definition changed = yamsRules().definition();
  EXPECT_EQ(firstPreset(Rules(changed)), &yamsRules());
  changed.boxes[2].points = 30;
  EXPECT_NE(Rules(changed), yamsRules());
}

TEST(RulesAsAValue, KeepTheCardsOrder) {
  const Rules& yatzy = *firstPreset("yatzy");
  EXPECT_EQ(idOf(yatzy, yatzy.boxes()[6]), "paire");
  EXPECT_EQ(idOf(yatzy, yatzy.boxes().back()), "chance");
}

TEST(HouseBoxes, AreFoundByIdLabelUsualNameOrLine) {
  const Rules rules({.name = "Ours",
                     .boxes = {{.id = "moins_de_8", .label = "Petit Été"},
                               {.id = "moins"},
                               {.id = "star", .label = "★"},
                               {.id = "mine", .label = "Full"}}});
  for (const char* name : {"moins_de_8", "Moins de 8", "petit ete", "7"}) {
    EXPECT_EQ(findBox(rules, name), Box{6}) << name;
  }
  EXPECT_EQ(findBox(rules, "minus"), Box{7});
  EXPECT_EQ(findBox(rules, "★"), Box{8});
  EXPECT_EQ(findBox(rules, "full"), Box{9});
  for (const char* name : {"", "?", "11", "brelan"}) EXPECT_FALSE(findBox(rules, name)) << name;
}

}  // namespace
}  // namespace yams::test
