#include <gtest/gtest.h>

#include "tests/core/game/sheets.hpp"

namespace yams::test {
namespace {

struct Filled {
  Cell cell;
  std::string_view faces;  // None for a strike.
};

ScoreCard cardAfter(const Rules& rules, std::initializer_list<Filled> turns) {
  Game game(rules, 1);
  for (const auto& [cell, faces] : turns) {
    allowed(faces.empty() ? game.play(real("12345"), cell, Mark::Struck)
                          : game.play(real(faces), cell));
  }
  return game.card(0);
}

Rules withSpread(Spread spread) { return sheet({{}}, spread); }

TEST(Difference, CountsOnceBothBoxesAreFilled) {
  const Rules rules = withSpread(Spread::Difference);
  const ScoreCard half = cardAfter(rules, {{kPlus, "56666"}});
  EXPECT_EQ(half.scoreIn(kPlus), 29);
  EXPECT_EQ(half.total(), 0);
  EXPECT_EQ(half.sums(0).spread, std::nullopt);
  EXPECT_EQ(cardAfter(rules, {{kPlus, "56666"}, {kMoins, "11123"}}).total(), 21);
}

TEST(Difference, MayBeNegative) {
  EXPECT_EQ(
      cardAfter(withSpread(Spread::Difference), {{kMoins, "56666"}, {kPlus, "11123"}}).total(),
      -21);
}

TEST(TimesAces, WaitsForTheAcesAndMultipliesByTheirScore) {
  const Rules rules = withSpread(Spread::TimesAces);
  EXPECT_EQ(cardAfter(rules, {{kPlus, "56666"}, {kMoins, "11123"}}).total(), 0);
  const ScoreCard card = cardAfter(rules, {{kPlus, "56666"}, {kMoins, "11123"}, {kAces, "11123"}});
  EXPECT_EQ(card.sums(0).spread, 63);
  EXPECT_EQ(card.total(), 66);
}

TEST(TimesAces, IsNeverNegative) {
  EXPECT_EQ(cardAfter(withSpread(Spread::TimesAces),
                      {{kAces, "11123"}, {kMoins, "56666"}, {kPlus, "11123"}})
                .total(),
            3);
}

TEST(Ordered, CountsBothBoxesAsTheyAreFilled) {
  const Rules rules = withSpread(Spread::Ordered);
  EXPECT_EQ(cardAfter(rules, {{kMoins, "44444"}}).total(), 20);
  EXPECT_EQ(cardAfter(rules, {{kMoins, "44444"}, {kPlus, "44445"}}).total(), 41);
  EXPECT_EQ(cardAfter(rules, {{kPlus, "44445"}, {kMoins, "44444"}}).total(), 41);
}

TEST(Ordered, TheSecondHoldsZeroUnlessPlusIsHigher) {
  const Rules rules = withSpread(Spread::Ordered);
  EXPECT_EQ(cardAfter(rules, {{kMoins, "44444"}, {kPlus, "44444"}}).scoreIn(kPlus), 0);
  EXPECT_EQ(cardAfter(rules, {{kPlus, "44444"}, {kMoins, "44444"}}).scoreIn(kMoins), 0);
  EXPECT_EQ(cardAfter(rules, {{kPlus, "44444"}, {kMoins, "55555"}}).total(), 20);
}

TEST(NoSpread, LeavesPlusAndMoinsOrdinaryBoxes) {
  EXPECT_EQ(cardAfter(withSpread(Spread::None), {{kPlus, "11111"}, {kMoins, "66666"}}).total(), 35);
}

TEST(StruckBox, HoldsZeroButForAMoinsThatIsSubtracted) {
  for (const Spread spread :
       {Spread::None, Spread::Difference, Spread::TimesAces, Spread::Ordered}) {
    const ScoreCard card = cardAfter(withSpread(spread), {{kMoins, ""}, {kPlus, ""}, {kAces, ""}});
    const bool subtracted = spread == Spread::Difference || spread == Spread::TimesAces;
    EXPECT_EQ(card.scoreIn(kMoins), subtracted ? 30 : 0);
    EXPECT_EQ(card.total(), spread == Spread::Difference ? -30 : 0);
    EXPECT_TRUE(card.isStruck(kAces) && !card.isStruck(kFull));
  }
}

int bonusAt30(std::optional<Bonus> bonus) {
  return cardAfter(Rules({.name = "Ours", .bonus = bonus}), {{upperBox(6), "66666"}}).bonus();
}

TEST(HouseBonus, IsPaidFromItsThresholdOn) {
  EXPECT_EQ(bonusAt30(Bonus{31, 40}), 0);
  EXPECT_EQ(bonusAt30(Bonus{30, 40}), 40);
  EXPECT_EQ(bonusAt30(Bonus{20, 40}), 40);
  EXPECT_EQ(bonusAt30(std::nullopt), 0);
}

TEST(HouseBonus, ThatGrowsAlsoPaysEachPointAbove) {
  EXPECT_EQ(bonusAt30(Bonus{31, 40, true}), 0);
  EXPECT_EQ(bonusAt30(Bonus{30, 40, true}), 40);
  EXPECT_EQ(bonusAt30(Bonus{20, 40, true}), 50);
}

TEST(EachColumn, HasItsOwnBonusAndSpread) {
  const ScoreCard card = cardAfter(sheet({{}, {}}), {{{upperBox(6), 0}, "66661"},
                                                     {{upperBox(5), 1}, "55551"},
                                                     {{kPlus, 0}, "66666"},
                                                     {{kMoins, 1}, "11111"}});
  EXPECT_EQ(card.bonus(), 0);
  EXPECT_EQ(card.total(), 44);
}

TEST(EachColumn, IsMultipliedWithItsBonus) {
  const ScoreCard card = cardAfter(sheet({{}, {ColumnKind::Free, 3}}),
                                   {{{kAces, 0}, "11234"}, {{upperBox(6), 1}, "66666"}});
  EXPECT_EQ(card.scoreIn({upperBox(6), 1}), 30);
  EXPECT_EQ(card.sums(1).subtotal, 40);
  EXPECT_EQ(card.upper(), 92);
  EXPECT_EQ(card.bonus(), 30);
  EXPECT_EQ(card.total(), 122);
}

TEST(HouseJoker, MeetsAnyLowerPatternAndEarnsTheExtra) {
  const Rules rules(
      {.name = "Ours",
       .boxes = {{"yams", needs({"aaaaa"}), 50}, {"low", needs({"sum<=8"}), 20, PaidDice::All}},
       .joker = Joker{7}});
  const ScoreCard card =
      cardAfter(rules, {{Box{6}, "66666"}, {upperBox(6), "66666"}, {Box{7}, "66666"}});
  EXPECT_EQ(card.scoreIn(Box{7}), 50);
  EXPECT_EQ(card.extra(), 14);
}

}  // namespace
}  // namespace yams::test
