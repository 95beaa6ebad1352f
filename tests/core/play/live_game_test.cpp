#include "core/play/live_game.hpp"

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/play/resume.hpp"
#include "core/record/writer.hpp"
#include "core/rules/first_presets.hpp"
#include "core/text/move_text.hpp"
#include "tests/support/boxes.hpp"
#include "tests/support/random_play.hpp"

namespace yams::play {
namespace {

constexpr auto kEnglish = text::Language::English;

LiveGame twoPeople(std::optional<Seed> seed) {
  return LiveGame(Match({.players = {{"Léa"}, {"Basile"}}, .seed = seed}));
}

// What the players are told, whether the move is made or refused.
std::string told(LiveGame& live, const Move& move) {
  const auto change = live.apply(move);
  return change ? text::narrate(kEnglish, live.match().setup(), *change)
                : text::describe(kEnglish, live.game(), change.error());
}

void applyAll(LiveGame& live, const std::vector<Move>& moves) {
  for (const Move& move : moves) ASSERT_TRUE(live.apply(move));
}

TEST(Apply, SaysWhatEachMoveDid) {
  LiveGame seeded = twoPeople(1);
  EXPECT_EQ(told(seeded, Keep{{5, 2}}), "Léa keeps 2 5.");
  EXPECT_EQ(told(seeded, Keep{}), "Léa rolls all five again.");

  LiveGame real = twoPeople(std::nullopt);
  EXPECT_EQ(told(real, Enter{{3, 3, 5, 5, 5}}), "");
  EXPECT_EQ(told(real, Score{test::kFullHouse}), "Léa scores 25 in Full house.");
  EXPECT_EQ(told(real, Undo{}), "Undone: Léa chooses again, with the same dice.");
  EXPECT_EQ(told(real, Redo{}), "Redone: Léa scores 25 in Full house.");
  EXPECT_EQ(told(real, Correct{0, {3, 3, 5, 5, 6}, test::kChance}),
            "Round 1 corrected: Léa scores 22 in Chance.");
}

TEST(Apply, TellsOfTheBonusInTheTurnThatEarnsIt) {
  LiveGame live(Match({.players = {{"Léa"}}}));
  applyAll(live, {Enter{{6, 6, 6, 6, 6}}, Score{test::kSixes}, Enter{{5, 5, 5, 5, 5}},
                  Score{test::kFives}, Enter{{4, 4, 1, 2, 3}}});
  EXPECT_EQ(told(live, Score{test::kFours}), "Léa scores 8 in Fours. Bonus: 35!");
  applyAll(live, {Enter{{4, 4, 1, 2, 3}}});
  EXPECT_EQ(told(live, Score{test::kThrees}), "Léa scores 3 in Threes.");
}

TEST(Undo, AsksOnlyWhereItWouldDiscardAPersonsRolls) {
  LiveGame live = twoPeople(1);
  applyAll(live, {Keep{}});
  EXPECT_FALSE(live.undoDiscardsDice()) << "there is nothing to undo";
  applyAll(live, {Score{test::kChance}});
  EXPECT_FALSE(live.undoDiscardsDice()) << "a first roll comes back as it was";
  applyAll(live, {Keep{}});
  EXPECT_EQ(text::undoQuestion(kEnglish, live),
            "Basile has already rolled again, and would get a second try. Undo anyway?");

  LiveGame withBot(Match({.players = {{"Léa"}, {"Expert", BotLevel::Expert}}, .seed = 1}));
  applyAll(withBot, {Score{test::kChance}, Keep{}});
  EXPECT_FALSE(withBot.undoDiscardsDice());
  applyAll(withBot, {Score{test::kChance}, Keep{}});
  EXPECT_TRUE(withBot.undoDiscardsDice()) << "Léa's own next turn is under way";
}

TEST(Undo, AsksWhereItWouldDiscardEnteredDice) {
  LiveGame live = twoPeople(std::nullopt);
  applyAll(live, {Enter{{1, 2, 3, 4, 5}}, Score{test::kChance}});
  EXPECT_EQ(text::undoQuestion(kEnglish, live), std::nullopt);
  applyAll(live, {Enter{{6, 6, 6, 6, 6}}});
  EXPECT_EQ(text::undoQuestion(kEnglish, live),
            "The dice entered for Basile would be erased. Undo anyway?");
}

// As the module does between calls.
LiveGame throughRecords(const LiveGame& live) {
  const auto reread = [](const Match& match) {
    return *resume(record::check(record::write(match)));
  };
  if (!live.beforeUndo()) return LiveGame(reread(live.match()));
  return LiveGame(reread(live.match()), reread(*live.beforeUndo()));
}

TEST(Redo, BringsBackEachUndoWithItsRollsAndItsBots) {
  test::Random random(3);
  for (const std::optional<Seed> seed : {std::optional<Seed>(5), std::optional<Seed>()}) {
    yams::Setup setup{.players = {{"Léa"}, {"Rob"}, {"Zoé"}}, .seed = seed, .date = "2026-12-24"};
    if (seed) setup.players[1].bot = BotLevel::Novice;
    Match match(setup);
    for (int move = 0; move < 25; ++move) test::playRandomMove(match, random);

    match.markHelped(0b111);  // As the undoing would.
    LiveGame live(match);
    std::vector<std::string> undone;
    while (live.canUndo()) {
      undone.push_back(record::write(live.match()));
      applyAll(live, {Undo{}});
    }
    ASSERT_GT(undone.size(), 3U);
    for (; !undone.empty(); undone.pop_back()) {
      live = throughRecords(live);
      applyAll(live, {Redo{}});
      ASSERT_EQ(record::write(live.match()), undone.back());
    }
    EXPECT_FALSE(live.canRedo());
  }
}

TEST(Redo, OutlastsARefusedMoveButNoOther) {
  LiveGame live = twoPeople(1);
  applyAll(live, {Score{test::kChance}, Undo{}});
  EXPECT_FALSE(live.apply(Keep{{6, 6}}));
  EXPECT_TRUE(live.canRedo());
  applyAll(live, {Keep{}});
  EXPECT_EQ(told(live, Redo{}), "There is nothing to redo.");
}

TEST(Redo, NeverLeadsToAnotherGame) {
  LiveGame live = twoPeople(1);
  LiveGame otherSeed = twoPeople(2);
  LiveGame otherRolls = twoPeople(1);
  applyAll(otherSeed, {Score{test::kChance}});
  applyAll(otherRolls, {Keep{}, Score{test::kChance}});
  EXPECT_FALSE(LiveGame(live.match(), otherSeed.match()).canRedo());
  EXPECT_FALSE(LiveGame(live.match(), otherRolls.match()).canRedo());
}

TEST(Resume, TakesOnlyAValidRecord) {
  const std::string text = record::write(test::randomMatch(yamsRules(), 2, 1));
  EXPECT_TRUE(resume(record::check(text))->game().finished());
  EXPECT_EQ(resume(record::check(text.substr(0, text.size() / 2))).error(), ResumeError::NotValid);
  EXPECT_EQ(resume(record::check("")).error(), ResumeError::NotValid);
}

TEST(Resume, ShowsButDoesNotPlayABotsGameThatHasNoSeed) {
  const yams::Setup setup{.players = {{"Léa"}, {"Rob", BotLevel::Expert}}};
  EXPECT_EQ(resume(record::check(record::write(Match(setup)))).error(),
            ResumeError::BotWithRealDice);

  const Match finished(setup, test::randomMatch(yamsRules(), 2, 1).game());
  LiveGame live(*resume(record::check(record::write(finished))));
  EXPECT_FALSE(live.canUndo());
  EXPECT_EQ(told(live, Undo{}), "A bot cannot roll real dice.");
}

}  // namespace
}  // namespace yams::play
