// Frozen: what a caller of release 1.0 may write with core/solver.
#include <array>
#include <optional>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "core/solver/action.hpp"
#include "core/solver/advice.hpp"
#include "core/solver/bot.hpp"
#include "core/solver/grade.hpp"
#include "core/solver/position.hpp"
#include "core/solver/review.hpp"
#include "core/solver/table.hpp"

namespace released_solver {
using namespace yams;
using namespace yams::solver;

static_assert(kGrades == std::array{Grade::Best, Grade::Fine, Grade::Inaccuracy, Grade::Mistake,
                                    Grade::Blunder});
static_assert(kFineLimit == 0.5 && kInaccuracyLimit == 2 && kMistakeLimit == 5);
static_assert(gradeOf(1) == Grade::Inaccuracy && idOf(Grade::Blunder) == "blunder");

constexpr double kClose = 1e-3;

const Table& solved() {
  static const Table table(defaultRules());
  return table;
}

TEST(Released, Table) {
  int tasks = 0;
  const TaskRunner counting = [&](int count, const Task& task) {
    tasks += count;
    runInTurn(count, task);
  };
  const Table table(defaultRules(), kernelsFor(bestIsa()), counting);
  EXPECT_GT(tasks, 0);
  EXPECT_EQ(&table.rules(), &defaultRules());
  EXPECT_NEAR(table.expected(), 237.0275, kClose);
  EXPECT_EQ(Table(defaultRules(), bestIsa(), runInTurn).expected(), table.expected());

  const CardState card{.open = {Box::Chance}};
  EXPECT_NEAR(table.expected(card), 23.3333, kClose);
  EXPECT_NEAR(table.rowOf(card)[table.upperStates().slotOf(card.open, 0)], 23.3333, kClose);
  EXPECT_EQ(table.scoresIn(Box::Chance).size(), 252U);
  EXPECT_EQ(table.lowerBoxes().size(), 7U);
}

TEST(Released, Positions) {
  const RuleSet& rules = defaultRules();
  const CardState empty = rules.emptyCard();
  const CardState armed{empty.open, 0, true};
  const Dice dice{2, 4, 6, 6, 6};
  EXPECT_EQ(whyImpossible(rules, {.card = empty, .dice = dice, .rerolls = 2}), std::nullopt);
  EXPECT_EQ(whyImpossible(rules, {{}, dice}), Impossible::NoOpenBox);
  EXPECT_EQ(whyImpossible(rules, {{{Box::Pair}}, dice}), Impossible::BoxNotOnCard);
  EXPECT_EQ(whyImpossible(rules, {empty, {1}}), Impossible::NotFiveDice);
  EXPECT_EQ(whyImpossible(rules, {empty, dice, 3}), Impossible::RerollsOutOfRange);
  EXPECT_EQ(whyImpossible(rules, {{empty.open, 1}, dice}), Impossible::UpperCannotOccur);
  EXPECT_EQ(whyImpossible(rules, {armed, dice}), Impossible::RulesHaveNoExtra);
  EXPECT_EQ(whyImpossible(*findRules("yahtzee"), {armed, dice}), Impossible::ExtraBeforeItsBox);

  Game game(rules, 1);
  EXPECT_EQ(positionOf(game).error(), Refusal::NotRolledYet);
  ASSERT_EQ(game.roll(dice), std::nullopt);
  EXPECT_EQ(*positionOf(game), (Position{empty, dice, 2}));
}

TEST(Released, Advice) {
  const Position position{{{Box::FullHouse, Box::Chance}, 44}, {2, 4, 6, 6, 6}, 0};
  const std::vector<Option> options = advise(solved(), position);
  const Option second{Score{Box::FullHouse}, 23.3333, 9.7387};
  ASSERT_EQ(options.size(), 2U);
  EXPECT_EQ(std::get<Score>(options[0].action).box, Box::Chance);
  EXPECT_EQ(options[1].action, second.action);
  EXPECT_NEAR(options[1].expected, second.expected, kClose);
  EXPECT_NEAR(options[1].cost, second.cost, kClose);

  const TurnValues values(solved(), position.card);
  EXPECT_EQ(std::get<Keep>(advise(values, position.dice, 2)[0].action).dice, (Dice{4, 6, 6, 6}));
  const Decision decision = judge(values, position, second.action);
  const Decision expected{position, second.action, Score{.box = Box::Chance}, second.cost};
  EXPECT_TRUE(decision.position == expected.position && decision.played == expected.played);
  EXPECT_EQ(decision.best, expected.best);
  EXPECT_NEAR(decision.cost, expected.cost, kClose);
}

TEST(Released, Bots) {
  const Bots bots(solved());
  EXPECT_EQ(&bots.rules(), &defaultRules());
  Match match({.players = {{"a"}, {"b"}, {"c"}, {"d"}}, .seed = 1});
  const Action action = bots.choose(BotLevel::Expert, match.game());
  EXPECT_EQ(action, Action(Keep{.dice = {2, 3, 4, 5}}));
  EXPECT_EQ(play(match, action), std::nullopt);
  for (const BotLevel level : kBotLevels) bots.playTurn(level, match);
  EXPECT_EQ(match.game().round(), 1);
}

TEST(Released, Review) {
  Game game(defaultRules(), 1);
  ASSERT_EQ(game.play(Hand::entered({3, 3, 5, 5, 5}), Box::Ones), std::nullopt);
  const Review result = review(solved(), game);
  EXPECT_TRUE(result.rules == &defaultRules() && !result.finished && result.hasLastDiceOnly());
  const PlayerReview& player = result.players.at(0);
  const TurnReview& turn = result.turns.at(0);
  EXPECT_EQ(player.scored, 0);
  EXPECT_NEAR(player.total, result.start + player.luck - player.lost, kClose);
  EXPECT_TRUE(turn.seat == 0 && turn.round == 0 && turn.box == Box::Ones && turn.lastDiceOnly);
  EXPECT_TRUE(turn.luck == player.luck && turn.lost == turn.decisions.at(0).cost);
  EXPECT_EQ(turn.worstGrade(), Grade::Blunder);
  EXPECT_EQ(gradeCounts(result, 0), (std::array{0, 0, 0, 0, 1}));
  EXPECT_EQ(decisionsOf(result, 0).at(0)->best, Action(Score{Box::FullHouse}));

  const Review own{&defaultRules(),
                   false,
                   0,
                   {PlayerReview{0, 0, 0, 0}},
                   {TurnReview{0, 0, Box::Ones, true, 0, 0, turn.decisions}}};
  const DecisionRef worst = costliest(own).at(0);
  EXPECT_EQ(&*worst, &*(DecisionRef{worst.turn, worst.index}));
  EXPECT_EQ(worst.turn, own.turns.data());
}

}  // namespace released_solver
