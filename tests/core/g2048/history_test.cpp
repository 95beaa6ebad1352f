#include "core/g2048/history.hpp"

#include <gtest/gtest.h>

#include "tests/core/g2048/storage.hpp"

namespace yams::g2048 {
namespace {

using Seeds = std::vector<Seed>;

Game finishedGame(int side, Seed seed) { return randomGame(sizeOf(side), seed, 10'000); }
Game barelyBegun(Seed seed) { return randomGame({}, seed, 2); }

Seeds seedsListedBy(const Session& session) {
  Seeds seeds;
  for (const PastGame* game : session.history()) seeds.push_back(game->seed);
  return seeds;
}

Session sessionAfter(const std::vector<Game>& games) {
  Session session = openSession({});
  for (const Game& game : games) session.replace(game);
  session.takeNotices();
  return session;
}

Storage storageOf(const Session& session) {
  Storage storage;
  store(session, storage);
  return storage;
}

// The seeds 2 to 11 are listed, and 12 is being played. The best game, of seed 1, is the oldest.
Session withFullHistory() {
  std::vector<Game> games{finishedGame(4, 1)};
  for (Seed seed = 2; seed <= 12; ++seed) games.push_back(barelyBegun(seed));
  return sessionAfter(games);
}

TEST(History, KeepsEveryReplacedGameThatHasAMove) {
  const Session session = sessionAfter(
      {inProgress(4, 1), Game({}, 2), finishedGame(4, 3), barelyBegun(4), Game({}, 5)});
  EXPECT_EQ(seedsListedBy(session), (Seeds{4, 3, 1}));
  EXPECT_EQ(seedsListedBy(openSession(storageOf(session))), (Seeds{4, 3, 1}));
}

TEST(History, KeepsTheTenLatestAndTheBestOfEachSize) {
  std::vector<Game> games{finishedGame(3, 1), randomGame(sizeOf(3), 2, 2), Game(sizeOf(3), 3),
                          finishedGame(4, 4)};
  for (Seed seed = 10; seed <= 30; ++seed) games.push_back(barelyBegun(seed));
  EXPECT_EQ(seedsListedBy(sessionAfter(games)),
            (Seeds{29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 4, 1}));
}

TEST(History, SaysWhichGameLeavesIt) {
  Session session = withFullHistory();
  session.replace(Game({}, 13));
  const std::vector<Notice> notices = session.takeNotices();
  ASSERT_EQ(notices.size(), 2U);
  EXPECT_EQ(notices[1].kind, Notice::Kind::Dropped);
  EXPECT_EQ(notices[1].score, barelyBegun(2).score());
}

TEST(History, MarksOneBestGameEvenIfTheBestScoresAreLost) {
  Storage storage = storageOf(sessionAfter({finishedGame(4, 1), inProgress(4, 2), Game({}, 3)}));
  storage.erase("best");
  const Session session = openSession(storage);
  EXPECT_FALSE(session.holdsBestScore(*session.history().at(0)));
  EXPECT_TRUE(session.holdsBestScore(*session.history().at(1)));
}

TEST(History, PreviousKeepsAFinishedGame) {
  Session session = sessionAfter({inProgress(4, 1), finishedGame(4, 2)});
  for (const Seed seed : Seeds{1, 2, 1}) {
    ASSERT_TRUE(session.resumePrevious());
    EXPECT_EQ(session.game().seed(), seed);
    EXPECT_EQ(session.history().size(), 1U);
  }
}

TEST(History, ListsAGameOnceHoweverOftenItIsResumedOrLoaded) {
  Session session = sessionAfter({barelyBegun(1), Game({}, 2), inProgress(4, 1), inProgress(4, 1)});
  EXPECT_EQ(seedsListedBy(session), Seeds{});
  session.replace(Game({}, 3));
  ASSERT_EQ(seedsListedBy(session), Seeds{1});
  EXPECT_EQ(session.history().front()->moves.size(), 30U);
}

TEST(History, KeepsAGameThatItsOwnStartReplaces) {
  const Session session = sessionAfter({inProgress(4, 1), Game({}, 1), barelyBegun(1)});
  EXPECT_TRUE(canReach(storageOf(session), inProgress(4, 1)));
}

TEST(History, DoesNotListAGameThatWaitsAtItsSize) {
  Session session = sessionAfter({inProgress(4, 1), Game({}, 2)});
  session.resumePrevious();
  session.resize(sizeOf(5), 3);
  EXPECT_EQ(seedsListedBy(openSession(storageOf(session))), Seeds{});
}

TEST(History, ResumingLosesNoGameWhereverStoringStops) {
  Session full = withFullHistory();
  full.replace(inProgress(5, 20));
  full.replace(inProgress(5, 21));
  full.resize(sizeOf(4), 0);
  const Storage before = storageOf(full);
  for (const std::size_t index : {0, 1, 9, 10}) {
    Session session = openSession(before);
    ASSERT_TRUE(session.resume(index));
    for (std::size_t limit = 0; limit <= session.changes().size(); ++limit) {
      Storage storage = before;
      store(session, storage, limit);
      for (const Game& game : {session.game(), full.game(), inProgress(5, 21)}) {
        EXPECT_TRUE(canReach(storage, game)) << index << ' ' << limit << ' ' << game.seed();
      }
    }
  }
}

TEST(History, TakesInThePreviousGameOfAReleaseWithoutOne) {
  Storage storage = storageWith(inProgress(4, 1));
  storage["previous"] = writeGame(inProgress(5, 2));
  Session session = openSession(storage);
  EXPECT_EQ(seedsListedBy(session), Seeds{2});
  EXPECT_TRUE(session.changes().empty());
  session.replace(Game({}, 3));
  store(session, storage);
  EXPECT_EQ(seedsListedBy(openSession(storage)), (Seeds{1, 2}));
  EXPECT_EQ(storage["previous"], writeGame(inProgress(4, 1)));
}

TEST(History, FinishesTheSwapThatSuchAReleaseCutShort) {
  const std::string left = writeGame(inProgress(4, 1));
  const std::string wanted = writeGame(inProgress(4, 2));
  for (Storage storage :
       {Storage{{"game", left}, {"previous", wanted}}, Storage{{"game", left}, {"previous", left}},
        Storage{{"game", wanted}, {"previous", left}}}) {
    storage["next"] = wanted;
    store(openSession(storage), storage);
    EXPECT_EQ(storage["game"], wanted);
    EXPECT_EQ(seedsListedBy(openSession(storage)), Seeds{1});
    EXPECT_FALSE(storage.contains("next"));
  }
}

TEST(History, AGameThatDoesNotReplayIsSetAsideAlone) {
  Storage storage = storageWith(inProgress(4, 1));
  PastGame forged = PastGame::of(inProgress(4, 2));
  forged.score += 4;
  storage["history"] = writeHistory(History({forged, PastGame::of(inProgress(4, 3))}));
  Session session = openSession(storage);
  EXPECT_FALSE(session.resume(0));
  EXPECT_EQ(noticesOf(session), std::vector{Notice::Kind::DamagedGame});
  EXPECT_EQ(session.store().read("damaged-1"), writePastGame(forged));
  EXPECT_EQ(seedsListedBy(session), Seeds{3});
  EXPECT_EQ(session.game().seed(), 1U);
}

TEST(History, ADamagedOneIsSetAsideAndThePreviousGameSurvives) {
  Storage storage = storageOf(sessionAfter({inProgress(4, 1), inProgress(4, 2), Game({}, 3)}));
  storage["history"].resize(80);
  Session session = openSession(storage);
  EXPECT_EQ(noticesOf(session), std::vector{Notice::Kind::DamagedHistory});
  EXPECT_EQ(session.store().read("damaged-1"), storage["history"]);
  EXPECT_EQ(seedsListedBy(session), Seeds{2});
}

TEST(History, TheLargestOneIsReadAsItWasWritten) {
  History history;
  for (Seed seed = 0; seed <= History::kMostGames; ++seed) history.add(barelyBegun(seed));
  const auto read = readHistory(writeHistory(history));
  ASSERT_TRUE(read);
  EXPECT_EQ(read->games(), history.games());
}

}  // namespace
}  // namespace yams::g2048
