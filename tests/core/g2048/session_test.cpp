#include "core/g2048/session.hpp"

#include <gtest/gtest.h>

#include "core/text/g2048_session_text.hpp"
#include "tests/core/g2048/boards.hpp"
#include "tests/core/g2048/storage.hpp"

namespace yams::g2048 {
namespace {

using Kind = Notice::Kind;

TEST(Session, EveryMoveAndEveryUndoIsSavedAndResumes) {
  Storage storage;
  Session session = openSession(storage);
  const Game script = randomGame({}, kSessionSeed, 20);
  for (const Direction move : script.moves()) {
    ASSERT_TRUE(session.play(move));
    store(session, storage);
    EXPECT_EQ(openSession(storage).game().board(), session.game().board());
  }
  session.undo();
  store(session, storage);
  EXPECT_EQ(openSession(storage).game().moves().size(), 19U);
}

TEST(Session, ResumingChangesNothing) {
  EXPECT_TRUE(openSession(storageWith(inProgress(4, 1))).changes().empty());
}

TEST(Session, AChangeComesAgainUntilItIsStored) {
  Session session = openSession({});
  EXPECT_EQ(session.changes().size(), 1U);
  EXPECT_EQ(session.changes().size(), 1U);
  session.markStored();
  EXPECT_TRUE(session.changes().empty());
}

TEST(Session, TheBestScoreOutlastsUndoAndNewGames) {
  const Game game = inProgress(4, 1);
  Session session = openSession(storageWith(game));
  while (session.undo()) EXPECT_EQ(session.best(), game.score());
  session.replace(Game({}, 2));
  EXPECT_EQ(session.best(), game.score());
  EXPECT_GT(session.best(), 0U);
}

TEST(Session, EachSizeHasItsOwnGameAndBestScore) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  Session first = openSession(storage);
  first.resize(sizeOf(5), 2);
  EXPECT_EQ(first.game().board(), Game(sizeOf(5), 2).board());
  EXPECT_EQ(first.best(), 0U);
  EXPECT_EQ(noticesOf(first), std::vector{Kind::Waiting});
  store(first, storage);

  Session second = openSession(storage);
  EXPECT_EQ(second.game().size(), sizeOf(5));
  second.resize(sizeOf(4), 3);
  EXPECT_EQ(second.game().moves(), game.moves());
  EXPECT_EQ(second.best(), game.score());
}

TEST(Session, AReplacedGameIsKeptAndSwapsBack) {
  const Game first = inProgress(4, 1);
  const Game second = inProgress(4, 2);
  Session session = openSession(storageWith(first));
  EXPECT_FALSE(session.resumePrevious());
  session.replace(second);
  EXPECT_EQ(noticesOf(session), std::vector{Kind::Replaced});
  for (const Game* expected : {&first, &second}) {
    ASSERT_TRUE(session.resumePrevious());
    EXPECT_EQ(session.game().board(), expected->board());
  }
}

TEST(Session, NoGameIsLostWhereverStoringFails) {
  const Game current = inProgress(4, 1);
  const Game waiting = inProgress(5, 2);
  for (std::size_t limit = 0; limit <= 7; ++limit) {
    Storage storage = storageWith(current);
    storage["waiting-5"] = writeGame(waiting);
    Session session = openSession(storage);
    session.replace(inProgress(5, 3));
    store(session, storage, limit);
    EXPECT_TRUE(canReach(storage, current) && canReach(storage, waiting)) << limit;
  }
}

TEST(Session, AWindowThatFollowsTakesUpTheOthersMoves) {
  Storage storage = storageWith(inProgress(4, 1));
  Session follower = openSession(storage);
  EXPECT_FALSE(follower.follow(storeOf(storage)));
  Session leader = openSession(storage);
  leader.undo();
  store(leader, storage);
  EXPECT_TRUE(follower.follow(storeOf(storage)));
  EXPECT_EQ(follower.game().moves().size(), 29U);
}

TEST(Session, AWindowThatFollowsMendsNothingUntilItPlays) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  Session follower = openSession(storage);
  storage["best"] = "{";
  storage["next"] = writeGame(inProgress(4, 2));
  follower.follow(storeOf(storage));
  EXPECT_TRUE(follower.changes().empty());
  follower.markStored();
  follower.undo();
  store(follower, storage);
  EXPECT_EQ(storage["damaged-1"], "{");
  EXPECT_FALSE(storage.contains("next"));
  EXPECT_TRUE(canReach(storage, game));
}

TEST(Session, FollowingDropsNoGameThatIsOnlyInMemory) {
  const Game game = inProgress(4, 1);
  Session session = openSession(storageWith(game));
  EXPECT_FALSE(session.follow({}));
  EXPECT_FALSE(session.follow(storeOf({{"game", "{"}})));
  session.undo();
  EXPECT_FALSE(session.follow(storeOf(storageWith(inProgress(4, 2)))));
  EXPECT_EQ(session.game().seed(), game.seed());
}

TEST(Session, AWindowThatCouldNotStoreErasesNothingOfAnothers) {
  Storage storage = storageWith(inProgress(4, 1));
  Session unsaved = openSession(storage);
  unsaved.replace(inProgress(4, 2));
  Session other = openSession(storage);
  for (const Seed seed : {3U, 4U}) other.replace(inProgress(4, seed));
  store(other, storage);
  unsaved.follow(storeOf(storage));
  store(unsaved, storage);
  for (const Seed seed : {1U, 2U, 3U, 4U})
    EXPECT_TRUE(canReach(storage, inProgress(4, seed))) << seed;
}

TEST(Session, ADamagedSaveIsSetAsideAndTheBestScoreSurvives) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  for (const std::string name : {"damaged-1", "damaged-2"}) {
    storage["game"] = "{" + name;
    Session session = openSession(storage);
    EXPECT_EQ(session.takeNotices().at(0).name, name);
    EXPECT_EQ(session.best(), game.score());
    store(session, storage);
  }
  EXPECT_EQ(storage["damaged-1"], "{damaged-1");
  EXPECT_EQ(storage["damaged-2"], "{damaged-2");
  EXPECT_EQ(openSession(storage).game().board(), Game({}, kSessionSeed).board());
}

TEST(Session, DamagedBestScoresAreSetAsideAndTheGameSurvives) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  storage["best"] = "";
  Session session = openSession(storage);
  EXPECT_EQ(noticesOf(session), std::vector{Kind::DamagedBestScores});
  EXPECT_EQ(session.game().board(), game.board());
  EXPECT_EQ(session.best(), game.score());
}

TEST(Session, ADamagedPreviousGameLeavesTheCurrentOneAlone) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  storage["previous"] = "[]";
  Session session = openSession(storage);
  EXPECT_FALSE(session.resumePrevious());
  EXPECT_EQ(noticesOf(session), std::vector{Kind::DamagedGame});
  EXPECT_EQ(session.game().board(), game.board());
  EXPECT_FALSE(session.hasPrevious());
}

TEST(Session, ASaveOfANewerFormatIsLeftUntouched) {
  for (const std::string name : {"game", "best", "history"}) {
    Storage storage = storageWith(inProgress(4, 1));
    storage["history"] = writeHistory({});
    storage[name].replace(storage[name].find("\"version\":1"), 11, "\"version\":2");
    Session session = openSession(storage);
    EXPECT_EQ(noticesOf(session), std::vector{Kind::NewerSave});
    session.replace(inProgress(5, 2));
    EXPECT_TRUE(session.changes().empty());
  }
}

TEST(Outcome, SaysNothingUntilTheGameIsWonOrOver) {
  EXPECT_EQ(text::outcomeOf(text::Language::English, inProgress(4, 1)), "");
  EXPECT_EQ(text::outcomeOf(text::Language::English, randomGame({}, 1, 10'000)),
            "Game over: no move is left.");
  EXPECT_EQ(text::outcomeOf(text::Language::English, randomGame(sizeOf(8), 1, 2'000)),
            "You made 2048: you win! You may go on.");
}

}  // namespace
}  // namespace yams::g2048
