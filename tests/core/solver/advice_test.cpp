#include <sstream>
#include <utility>

#include <gmock/gmock.h>

#include "core/rules/first_presets.hpp"
#include "core/solver/turn_advice.hpp"
#include "core/text/advice_text.hpp"
#include "tests/core/solver/reference_solver.hpp"
#include "tests/core/solver/solved.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/files.hpp"

namespace yams::solver {
namespace {

using test::exactWorth;
using ::testing::ElementsAre;

void forRandomPositions(const std::function<void(const Worth&, const Position&)>& check) {
  test::Random random(3);
  for (const Rules& rules : firstPresets()) {
    for (int i = 0; i < 300 && !testing::Test::HasFailure(); ++i) {
      check(exactWorth(rules), test::randomPosition(rules, random));
    }
  }
}

std::vector<std::string> tiedForBest(const Position& position) {
  std::vector<std::string> ids;
  for (const Option& option : advise(exactWorth(yamsRules()), position)) {
    if (option.cost == 0) ids.push_back(text::idOf(yamsRules(), option.action));
  }
  return ids;
}

TEST(Advice, ValuesEveryLegalActionLikeTheReference) {
  forRandomPositions([](const Worth& worth, const Position& position) {
    const auto future = [&](const CardState& next) { return worth.expected(next); };
    auto actions = test::referenceActions(worth.rules(), position.sheet.card(), future, position.dice,
                                          position.rerolls);
    for (const Option& option : advise(worth, position)) {
      const std::string id = text::idOf(worth.rules(), option.action);
      EXPECT_NEAR(option.expected, actions[id], 5e-5) << id;
      actions.erase(id);
    }
    EXPECT_THAT(actions, testing::IsEmpty());
  });
}

TEST(Advice, RanksByCostAndLeadsWithTheBestAction) {
  forRandomPositions([](const Worth& worth, const Position& position) {
    const TurnPlan turn(worth, position.sheet);
    const std::vector<Option> options = advise(turn, position);
    EXPECT_EQ(options.front().action, turn.best(position));
    EXPECT_EQ(options.front().cost, 0);
    double previous = 0;
    for (const Option& option : options) {
      EXPECT_NEAR(option.expected, turn.of(option.action, position), 1e-9);
      EXPECT_NEAR(option.expected + option.cost, turn.ofRoll(position),
                  kTolerance);
      EXPECT_GE(option.cost, std::exchange(previous, option.cost) - kTolerance);
    }
  });
}

TEST(Advice, KeepingAllFiveOnlySpendsAReroll) {
  forRandomPositions([](const Worth& worth, const Position& position) {
    const TurnPlan turn(worth, position.sheet);
    for (const int rerolls : {1, 2}) {
      EXPECT_NEAR(turn.of(Keep{position.dice}, {position.sheet, position.dice, rerolls}),
                  turn.ofRoll({position.sheet, position.dice, rerolls - 1}), 2e-5);
    }
  });
}

TEST(Advice, ATieGoesToABoxThenToTheLargerKeep) {
  EXPECT_THAT(tiedForBest({CardState{.open = {test::kSmallStraight}}, {1, 2, 3, 4, 6}, 1}),
              ElementsAre("score petite", "keep 1234"));
  EXPECT_THAT(tiedForBest({CardState{.open = {test::kFiveOfAKind}}, {2, 2, 5, 5, 6}, 2}),
              testing::UnorderedElementsAre("keep 22", "keep 55"));
  EXPECT_THAT(tiedForBest({CardState{.open = {test::kFiveOfAKind}}, {1, 2, 3, 4, 6}, 1}),
              ElementsAre(testing::_, testing::_, testing::_, testing::_, testing::_, "keep -"));
}

TEST(Advice, AJokerLeavesOnlyItsForcedBox) {
  const CardState card{
      .open = {test::kThrees, test::kLargeStraight}, .upper = 0, .extraArmed = true};
  const Worth& worth = exactWorth(*firstPreset("yahtzee"));
  const std::vector<Option> options = advise(worth, {card, {3, 3, 3, 3, 3}, 0});
  ASSERT_EQ(options.size(), 1U);
  EXPECT_EQ(options[0].action, Action(Score{test::kThrees}));
  EXPECT_NEAR(options[0].expected, 115 + worth.expected(CardState{{test::kLargeStraight}, 15, true}), 1e-9);
}

BoxSet boxesOf(const std::string& ids) {
  BoxSet boxes;
  std::istringstream list(ids);
  for (std::string id; std::getline(list, id, ',');)
    boxes = boxes.with(firstPreset("yatzy")->boxWithId(id).value());
  return boxes;
}

TEST(Advice, AgreesWithTheReferencePositions) {
  const auto file = test::sharedFile("solver/positions.tsv");
  if (!file) GTEST_SKIP() << "../shared is not there";
  std::istringstream rows(file->substr(file->find('\n')));
  std::string open, dice, verb, object;
  Position position;
  int count = 0;
  for (double expected = 0, gap = 0; rows >> open >> position.sheet.card().upper >> dice >>
                                     position.rerolls >> verb >> object >> expected >> gap;) {
    SCOPED_TRACE(testing::Message() << "position " << ++count);
    position.sheet.card().open = boxesOf(open);
    position.dice = Dice::parse(dice).value();
    ASSERT_EQ(whyImpossible(yamsRules(), position), std::nullopt);
    const std::vector<Option> options = advise(exactWorth(yamsRules()), position);
    EXPECT_NEAR(options[0].expected, expected, 1e-4);
    if (options.size() == 1) continue;
    EXPECT_NEAR(options[1].cost, gap, 2e-4);
    EXPECT_TRUE(gap < 2e-4 ||
                text::idOf(yamsRules(), options[0].action) == verb.append(" ").append(object));
  }
  EXPECT_EQ(count, 300);
}

}  // namespace
}  // namespace yams::solver
