#include <gtest/gtest.h>

#include "tests/core/game/sheets.hpp"

namespace yams::test {
namespace {

Rules alone(ColumnKind kind) { return sheet({{kind}}); }
Rules afterFree(ColumnKind kind) { return sheet({{}, {kind}}); }

TEST(Columns, MakeARoundForEachBoxOfEach) {
  Game game(sheet({{}, {}, {}}), 1);
  for (const Cell cell : game.rules().cells()) allowed(game.play(real("12345"), cell));
  EXPECT_EQ(game.turnCount(), 27);
  EXPECT_TRUE(game.finished());
}

TEST(Columns, ThatTheCardLacksAreRefused) {
  const Game game = holding(alone(ColumnKind::Free), rolled("12345"));
  for (const Cell cell : {Cell{kFull, 1}, Cell{kFull, -1}, Cell{kAbsentBox}}) {
    EXPECT_EQ(game.whyNot(cell), Refusal::BoxNotOnCard);
    EXPECT_EQ(game.whyNot(cell, Mark::Struck), Refusal::BoxNotOnCard);
    EXPECT_EQ(game.whyNotCall(cell), Refusal::BoxNotOnCard);
  }
}

TEST(DownColumn, TakesOnlyTheNextBoxFromTheTop) {
  Game game(alone(ColumnKind::Down), 1);
  EXPECT_EQ(game.play(real("22333"), upperBox(2)), Refusal::NotNextFromTop);
  for (const Box box : game.rules().boxes()) EXPECT_EQ(game.play(real("22333"), box), std::nullopt);
}

TEST(UpColumn, TakesOnlyTheNextBoxFromTheBottom) {
  Game game(alone(ColumnKind::Up), 1);
  EXPECT_EQ(game.play(real("22333"), kMoins), Refusal::NotNextFromBottom);
  EXPECT_EQ(game.play(real("22333"), kFull), std::nullopt);
  EXPECT_EQ(game.play(real("22333"), kMoins), std::nullopt);
}

TEST(UpColumn, FollowsTheCardWhereItHasPairs) {
  Definition definition = firstPreset("yatzy")->definition();
  definition.columns = {{ColumnKind::Up}};
  const Rules rules(definition);
  EXPECT_EQ(nextInOrder(ScoreCard(rules), 0), rules.boxWithId("chance"));
}

TEST(FirstRollColumn, TakesTheFirstRollOnly) {
  const Rules rules = alone(ColumnKind::FirstRoll);
  EXPECT_EQ(holding(rules, rolled("22333")).offer(kFull), Points{33});
  EXPECT_EQ(holding(rules, rolled("22333", {""})).whyNot(kFull), Refusal::NotFirstRoll);
}

TEST(DryColumn, TakesALastRollThatThrewAllFiveDice) {
  const Rules rules = alone(ColumnKind::Dry);
  EXPECT_EQ(holding(rules, rolled("22333")).whyNot(kFull), std::nullopt);
  EXPECT_EQ(holding(rules, rolled("22333", {"22", ""})).whyNot(kFull), std::nullopt);
  EXPECT_EQ(holding(rules, rolled("22333", {"", "2"})).whyNot(kFull), Refusal::NotDry);
}

TEST(CalledColumn, TakesAFirstRollAtOnceAndLaterOnesOnlyIfCalled) {
  const Rules rules = alone(ColumnKind::Called);
  EXPECT_EQ(holding(rules, rolled("22333")).whyNot(kFull), std::nullopt);
  const Game late = holding(rules, rolled("22333", {"333"}));
  EXPECT_EQ(late.whyNot(kFull), Refusal::NotCalled);
  EXPECT_EQ(late.whyNotCall(kFull), Refusal::CallTooLate);
}

TEST(Calling, BindsTheTurnToThatCell) {
  Game game = holding(sheet({{}, {ColumnKind::Called}, {ColumnKind::FirstRoll}}), rolled("12333"));
  EXPECT_EQ(game.call({kFull, 0}), Refusal::NotACalledColumn);
  allowed(game.call({kFull, 1}));
  EXPECT_EQ(game.call({kPlus, 1}), Refusal::OtherBoxCalled);
  allowed(game.reroll(dice("333"), dice("33345")));
  for (const Cell other : {Cell{kFull, 0}, Cell{kPlus, 1}, Cell{kFull, 2}}) {
    EXPECT_EQ(game.whyNot(other), Refusal::OtherBoxCalled);
    EXPECT_EQ(game.whyNot(other, Mark::Struck), Refusal::OtherBoxCalled);
  }
  EXPECT_EQ(game.score({kFull, 1}, Mark::Struck), Refusal::BoxTakesDice);
  EXPECT_EQ(game.score({kFull, 1}), std::nullopt);
  EXPECT_EQ(game.called(), std::nullopt);
  allowed(game.roll(dice("12345")));
  EXPECT_EQ(game.call({kFull, 1}), Refusal::BoxFilled);
}

TEST(Calling, IsNotForgottenByUndo) {
  Game game(afterFree(ColumnKind::Called), 1);
  allowed(game.play(rolled("12333", {"333"}), {kFull, 1}));
  allowed(game.undo());
  EXPECT_EQ(game.called(), (Cell{kFull, 1}));
}

TEST(Calling, ComesBackWithATurnUnderWayOnlyIfItCouldBeMade) {
  Game game(afterFree(ColumnKind::Called), 1);
  EXPECT_EQ(game.take(rolled("12333", {"3"}), Cell{kFull, 0}), Refusal::NotACalledColumn);
  EXPECT_EQ(game.take(rolled("12333", {"3"}), Cell{kFull, 1}), std::nullopt);
}

TEST(Striking, IsNotForABoxThatTakesTheDiceEvenForZero) {
  for (const ColumnKind kind : kColumnKinds) {
    const Cell next = kind == ColumnKind::Up ? kFull : kAces;
    EXPECT_EQ(holding(alone(kind), rolled("23456")).whyNot(next, Mark::Struck),
              Refusal::BoxTakesDice);
  }
}

TEST(Striking, InAFirstRollColumnIsAllowedThoughAnotherBoxTakesTheDice) {
  const Game game = holding(afterFree(ColumnKind::FirstRoll), rolled("22333", {"2"}));
  EXPECT_EQ(game.offer({kFull, 1}, Mark::Struck), Points{});
}

TEST(Striking, InADryOrCalledColumnWaitsUntilNoBoxTakesTheDice) {
  for (const ColumnKind kind : {ColumnKind::Dry, ColumnKind::Called}) {
    Game game(afterFree(kind), 1);
    for (const Box box : game.rules().boxes()) {
      EXPECT_EQ(game.play(rolled("23456", {"2"}), {kFull, 1}, Mark::Struck),
                Refusal::OtherBoxTakesDice);
      allowed(game.play(rolled("23456"), box));
    }
    // A reroll is still possible, and does not count.
    EXPECT_EQ(game.play(rolled("23456", {"2"}), {kFull, 1}, Mark::Struck), std::nullopt);
  }
}

TEST(Striking, InACalledColumnIsRefusedWhileADryOneTakesTheDice) {
  const Rules rules = sheet({{ColumnKind::Called}, {ColumnKind::Dry}});
  EXPECT_EQ(holding(rules, rolled("23456", {""})).whyNot(kFull, Mark::Struck),
            Refusal::OtherBoxTakesDice);
  EXPECT_EQ(holding(rules, rolled("23456", {"2"})).whyNot(kFull, Mark::Struck), std::nullopt);
}

TEST(RealDice, GoInAnyKindOfColumnOrStrikeIt) {
  for (const ColumnKind kind :
       {ColumnKind::Free, ColumnKind::FirstRoll, ColumnKind::Dry, ColumnKind::Called}) {
    const Game game = holding(afterFree(kind), real("22333"));
    EXPECT_EQ(game.offer({kFull, 1}), Points{33});
    EXPECT_EQ(game.offer({kFull, 1}, Mark::Struck), Points{});
  }
  EXPECT_EQ(holding(alone(ColumnKind::Called), real("22333")).whyNotCall(kFull),
            Refusal::CallWithRealDice);
}

TEST(RealDice, StrikeOnlyWhatTheOrderAllows) {
  const Game game = holding(alone(ColumnKind::Down), real("22333"));
  EXPECT_EQ(game.whyNot(kAces, Mark::Struck), std::nullopt);
  EXPECT_EQ(game.whyNot(kFull, Mark::Struck), Refusal::NotNextFromTop);
}

}  // namespace
}  // namespace yams::test
