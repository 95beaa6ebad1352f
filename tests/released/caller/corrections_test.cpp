// Frozen: what a caller may write to ask why a box or a correction is refused.
#include <optional>

#include <gtest/gtest.h>

#include "core/text/rules_text.hpp"
#include "core/yams/match.hpp"

namespace released_corrections {
using namespace yams;

TEST(ReleasedCorrections, AreTriedWithoutChangingTheMatch) {
  Match match({.players = {{"Léa"}}, .id = "ours"});
  EXPECT_EQ(match.game().whyNot(Box::Chance), Refusal::NotRolledYet);
  for (const Box box : {Box::Chance, Box::Threes}) {
    ASSERT_EQ(match.enter({3, 3, 3, 5, 6}), std::nullopt);
    EXPECT_EQ(match.game().whyNot(Box::Pair), Refusal::BoxNotOnCard);
    EXPECT_EQ(match.game().whyNot(box), std::nullopt);
    ASSERT_EQ(match.score(box), std::nullopt);
  }

  const Result<Game, RefusedTurn> moved = match.corrected(0, {6, 6, 6, 1, 2}, Box::Sixes);
  ASSERT_TRUE(moved);
  EXPECT_EQ(moved->turns()[0].box, Box::Sixes);
  EXPECT_EQ(moved->card(0).total(), 27);
  EXPECT_EQ(match.game().card(0).total(), 29);
  EXPECT_EQ(match.setup().id, "ours");

  const auto [refusal, turn] = match.corrected(0, {3, 3, 3, 1, 2}, Box::Threes).error();
  EXPECT_EQ(refusal, Refusal::BoxFilled);
  EXPECT_EQ(turn, 1);
}

TEST(ReleasedRuleSets, HaveANameToShow) { EXPECT_EQ(text::nameOf(defaultRules()), "Yam’s"); }

}  // namespace released_corrections
