#include "core/g2048/save.hpp"

#include <gtest/gtest.h>

#include "core/g2048/history.hpp"
#include "core/text/g2048_text.hpp"
#include "tests/core/g2048/boards.hpp"
#include "tests/support/files.hpp"

namespace yams::g2048 {
namespace {

std::string frozenGame() { return test::fixture("g2048/game-v1.json"); }
std::string frozenBestScores() { return test::fixture("g2048/best-v1.json"); }

std::string edited(std::string text, std::string_view before, std::string_view after) {
  return text.replace(text.find(before), before.size(), after);
}

template <class Content>
std::string errorOf(const Result<Content, SaveError>& read) {
  return read ? "accepted" : text::describe(text::Language::English, read.error());
}

std::string errorAfterEdit(std::string_view before, std::string_view after) {
  return errorOf(readGame(edited(frozenGame(), before, after)));
}

TEST(SavedGame, ResumesWhereItStoppedAtEverySize) {
  for (int side = Size::kMin; side <= Size::kMax; ++side) {
    const Game game = randomGame(sizeOf(side), ~Seed{0} - static_cast<Seed>(side), 60);
    const auto loaded = readGame(writeGame(game));
    ASSERT_TRUE(loaded) << side;
    EXPECT_EQ(loaded->board(), game.board());
    EXPECT_EQ(loaded->seed(), game.seed());
    EXPECT_EQ(loaded->moves(), game.moves());
  }
}

TEST(SavedGame, MayHaveNoMoveYet) { EXPECT_TRUE(readGame(writeGame(Game(Size(), 0)))); }

TEST(SavedGame, OfVersionOneStillOpens) {
  const auto game = readGame(frozenGame());
  ASSERT_TRUE(game);
  EXPECT_EQ(game->board(), boardOf("2 4 16 2/2 64 128 32/8 32 64 8/16 2 4 2"));
  EXPECT_EQ(game->score(), 1744U);
  EXPECT_EQ(writeGame(*game), frozenGame());
}

TEST(SavedHistory, OfVersionOneStillOpens) {
  const std::string frozen = test::fixture("g2048/history-v1.json");
  const auto history = readHistory(frozen);
  ASSERT_TRUE(history);
  ASSERT_EQ(history->games().size(), 3U);
  for (const PastGame& past : history->games()) {
    EXPECT_EQ(PastGame::of(*readGame(writePastGame(past))), past);
  }
  EXPECT_EQ(writePastGame(history->games().back()), frozenGame());
  EXPECT_EQ(writeHistory(*history), frozen);
}

TEST(SavedGame, WithAFullBoardAndOneMergeLeftIsNotOver) {
  Game game = *readGame(frozenGame());
  ASSERT_TRUE(game.board().emptyCells().empty());
  EXPECT_FALSE(game.over());
  EXPECT_EQ(game.play(Direction::Down).value().slide.merges.size(), 1U);
}

TEST(SavedGame, OpensAfterAnEditorSavedItAgain) {
  EXPECT_TRUE(readGame("\xEF\xBB\xBF" + edited(frozenGame(), ",", ",\r\n  \"note\": [1],")));
  std::string utf16 = "\xFF\xFE";
  for (const char c : frozenGame()) utf16 += {c, '\0'};
  EXPECT_TRUE(readGame(utf16));
}

TEST(SavedGame, HasItsScoreVerifiedByReplay) {
  EXPECT_EQ(errorAfterEdit("1744", "9744"),
            "The file claims a score of 9744, but its moves give 1744.");
}

TEST(SavedGame, NamesTheMoveThatIsWrong) {
  EXPECT_EQ(errorAfterEdit("RDU", "RDX"), "Move 3 is none of L, R, U and D.");
  EXPECT_EQ(errorAfterEdit("DDD\"", "DDDL\""),
            "Move 178 is impossible: no tile can move that way.");
}

TEST(SavedGame, NamesTheFieldThatIsWrong) {
  const auto bad = [](const std::string& field) {
    return "The field \"" + field + "\" is missing or invalid.";
  };
  for (const std::string field : {"version", "size", "seed", "score", "moves"}) {
    EXPECT_EQ(errorAfterEdit(field, "other"), bad(field));
  }
  for (const char* size : {":1,", ":17,", ":-4,", ":4.5,", ":\"4\",", ":4294967300,"}) {
    EXPECT_EQ(errorAfterEdit(":4,", size), bad("size")) << size;
  }
  EXPECT_EQ(errorAfterEdit("1844", "91844"), bad("seed"));
}

TEST(SavedGame, OfANewerVersionIsNotMisread) {
  EXPECT_EQ(errorAfterEdit("\"version\":1", "\"version\":2"),
            "The file is in version 2 of the format, which needs a newer yams.");
}

TEST(SavedGame, IsRefusedWhenCutAnywhere) {
  const std::string whole = frozenGame();
  for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
    EXPECT_EQ(readGame(whole.substr(0, length)).error().kind, SaveError::Kind::NotJson);
  }
}

TEST(SavedGame, IsNoOtherJson) {
  for (const std::string& other : {std::string("[]"), std::string("7"), frozenBestScores(),
                                   std::string(100'000, '[') + std::string(100'000, ']')}) {
    EXPECT_EQ(errorOf(readGame(other)), "The file is not a 2048 save.");
  }
}

TEST(SavedBestScores, OfVersionOneStillOpen) {
  BestScores expected;
  expected.record(sizeOf(4), 20'312);
  expected.record(sizeOf(16), 5'000'000'000);
  EXPECT_EQ(*readBestScores(frozenBestScores()), expected);
  EXPECT_EQ(writeBestScores(expected), frozenBestScores());
}

TEST(SavedBestScores, HoldNoSizeOrEverySize) {
  BestScores scores;
  EXPECT_EQ(*readBestScores(writeBestScores(scores)), scores);
  for (int side = Size::kMin; side <= Size::kMax; ++side) scores.record(sizeOf(side), 4);
  EXPECT_EQ(*readBestScores(writeBestScores(scores)), scores);
}

TEST(SavedBestScores, RefuseAnImpossibleSizeOrScore) {
  const std::string bad = "The field \"best\" is missing or invalid.";
  EXPECT_EQ(errorOf(readBestScores(edited(frozenBestScores(), "\"16\"", "\"17\""))), bad);
  EXPECT_EQ(errorOf(readBestScores(edited(frozenBestScores(), "20312", "-1"))), bad);
}

}  // namespace
}  // namespace yams::g2048
