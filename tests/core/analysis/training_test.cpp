#include "core/analysis/training.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/analysis/daily_result.hpp"
#include "core/analysis/progress.hpp"
#include "core/analysis/situation_code.hpp"
#include "core/analysis/training_file.hpp"
#include "core/game/daily.hpp"
#include "core/play/live_game.hpp"
#include "core/record/writer.hpp"
#include "tests/core/bots/games.hpp"

namespace yams::solver {
namespace {

Drill someDrill() { return {yamsRules(), "1_23455_2_0_0_", Theme::Straights}; }

TEST(Training, AMistakeComesBackSoonerWhenItIsMissedAgain) {
  Training training;
  std::vector<int> waits;
  for (const bool isSolved : {true, true, true, false, true}) {
    training.record(someDrill(), true, isSolved, 100);
    waits.push_back(training.drills.at(0).due() - 100);
  }
  EXPECT_EQ(waits, (std::vector{3, 7, 21, 1, 3}));
  EXPECT_EQ(training.solved, 4);
}

TEST(Training, ANewPuzzleIsKeptOnlyOnceItIsMissed) {
  Training training;
  training.record(someDrill(), false, true, 100);
  EXPECT_TRUE(training.drills.empty());
  training.record(someDrill(), false, false, 100);
  Engine engine;
  EXPECT_FALSE(dueDrills(engine, training, {}, 100).next);
  EXPECT_TRUE(dueDrills(engine, training, {}, 101).next.value().isSameAs(someDrill()));
}

TEST(Training, EachOwnMistakeIsAskedOnceADay) {
  const Match match = test::playedBy({BotLevel::Novice}, yamsRules(), 1);
  const std::vector<OwnGame> games{{&match, 0}};
  Engine engine;
  Training training;
  for (int left = 3; left > 0; --left) {
    const DueDrills due = dueDrills(engine, training, games, 100);
    ASSERT_EQ(due.count, left);
    training.record(due.next.value(), true, false, 100);
  }
  EXPECT_FALSE(dueDrills(engine, training, games, 100).next);
}

TEST(Training, EachThemeGivesPuzzlesThatHaveAWrongAnswer) {
  const Bots bots(test::exactWorth(yamsRules()));
  for (const Theme theme : kThemes) {
    const Drill drill = newDrill(bots, theme, 7).value();
    const auto [board, position] = situationFrom(drill.rules, drill.situation).value();
    EXPECT_EQ(board.playerCount(), theme == Theme::Endings ? 2 : 1);
    EXPECT_GT(advise(bots.worth(), position).back().cost, kFineLimit);
    EXPECT_FALSE(drill.isSameAs(newDrill(bots, theme, 8).value()));
  }
}

TEST(Training, AStreakLastsUntilADayIsSkipped) {
  const Training training{.dailies = {96, 98, 99}};
  EXPECT_EQ(training.streakOn(99), 2);
  EXPECT_EQ(training.streakOn(100), 2);
  EXPECT_EQ(training.streakOn(101), 0);
}

TEST(Training, KeepsWhatIsSoundOfAnEditedFile) {
  Training training{.dailies = {20'000}};
  training.record(someDrill(), true, true, 20'001);
  const Json stored = trainingJson(training);
  Json edited = stored;
  for (const char* drill :
       {"7", R"({"rules": "none"})", R"({"rules": "yams", "situation": "1"})"}) {
    edited["drills"].push_back(Json::parse(drill));
  }
  edited["dailies"].push_back("soon");
  EXPECT_EQ(trainingJson(trainingFrom(edited)), stored);
  EXPECT_EQ(trainingFrom(Json::array({1})).tried, 0);
}

Match dailyOf(const std::string& date) {
  return Match(asDaily({.players = {Player{}}, .date = date}));
}

TEST(Daily, HasItsDatesDiceAndNoHelp) {
  EXPECT_EQ(dailyOf("2026-01-02").setup().seed, dailyOf("2026-01-02").setup().seed);
  EXPECT_NE(dailyOf("2026-01-02").setup().seed, dailyOf("2026-01-03").setup().seed);
  play::LiveGame live(dailyOf("2026-01-02"));
  ASSERT_TRUE(live.apply(play::Score{test::kChance}));
  EXPECT_FALSE(live.canUndo());
  EXPECT_FALSE(live.apply(play::Undo{}));
  EXPECT_FALSE(live.apply(play::TakeHint{}));
}

TEST(Daily, TheExpertGetsTheSameDice) {
  const Bots bots(test::exactWorth(yamsRules()));
  Match match = dailyOf("2026-01-02");
  while (!match.game().finished()) bots.playTurn(BotLevel::Expert, match);
  const DailyResult result = dailyResult(bots, match);
  EXPECT_EQ(result.expert, result.total);
  EXPECT_EQ(result.lost, 0);
}

TEST(Progress, AHintOrAnUndoMarksItsPlayerForGood) {
  play::LiveGame live(test::newMatch(yamsRules(), 3, 1));
  ASSERT_TRUE(live.apply(play::TakeHint{}));
  ASSERT_TRUE(live.apply(play::Score{test::kChance}));
  ASSERT_TRUE(live.apply(play::Score{test::kChance}));
  ASSERT_TRUE(live.apply(play::Undo{}));
  ASSERT_TRUE(live.apply(play::Redo{}));
  EXPECT_EQ(record::replay(record::check(record::write(live.match()))).setup().helped, 0b011U);
}

TEST(Progress, LeavesOutHelpedGamesAndRanksByTheBotsLosses) {
  std::vector<Match> matches;
  for (Seed seed = 0; seed < 7; ++seed)
    matches.push_back(test::playedBy({BotLevel::Expert}, yamsRules(), seed));
  matches.push_back(test::playedBy({BotLevel::Novice}, yamsRules(), 1));
  matches.back().markHelped(1);
  PlayedGames::Person person;
  for (const Match& match : matches) person.games.push_back({&match, 0});
  Engine engine;
  const ProgressReport report = progressOf(engine, person);
  EXPECT_EQ(report.helped, 1);
  const Progress& progress = report.byRules.at(0);
  EXPECT_EQ(progress.games.size(), 7U);
  EXPECT_EQ(progress.level, Level::Expert);
  EXPECT_TRUE(progress.themes.empty());
  // The novice averages 162 and the casual bot 220, where best play averages 237.
  EXPECT_NEAR(progress.steps[0], 75, 8);
  EXPECT_NEAR(progress.steps[2], 17, 3);
  EXPECT_EQ(levelOf(progress.steps, 30), Level::Regular);
  EXPECT_EQ(levelOf(progress.steps, 100), Level::Beginner);
}

}  // namespace
}  // namespace yams::solver
