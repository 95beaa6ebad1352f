#include "core/g2048/session.hpp"

#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "core/text/g2048_session_text.hpp"
#include "tests/core/g2048/boards.hpp"

namespace yams::g2048 {
namespace {

using Storage = std::map<std::string, std::string>;
using Kind = Notice::Kind;

constexpr Seed kSeed = 99;

Session open(const Storage& storage) {
  std::vector<Shelf::Item> items;
  for (const auto& item : storage) items.push_back({item.first, item.second});
  return {Shelf(std::move(items)), kSeed};
}

// As a front end does, but with a failure after `limit` changes.
void store(const Session& session, Storage& storage, std::size_t limit = 100) {
  std::vector<Shelf::Item> changes = session.shelf().changes();
  changes.resize(std::min(limit, changes.size()));
  for (const Shelf::Item& item : changes) {
    if (item.text) {
      storage[item.name] = *item.text;
    } else {
      storage.erase(item.name);
    }
  }
}

Game inProgress(int side, Seed seed) { return randomGame(sizeOf(side), seed, 30); }

Storage storageWith(const Game& game) {
  Storage storage;
  Session session = open(storage);
  session.replace(game);
  store(session, storage);
  return storage;
}

bool holds(const Storage& storage, const Game& game) {
  return std::any_of(storage.begin(), storage.end(),
                     [&](const auto& item) { return item.second == writeGame(game); });
}

std::vector<Kind> noticesOf(Session& session) {
  std::vector<Kind> kinds;
  for (const Notice& notice : session.takeNotices()) kinds.push_back(notice.kind);
  return kinds;
}

TEST(Session, EveryMoveAndEveryUndoIsSavedAndResumes) {
  Storage storage;
  Session session = open(storage);
  const Game script = randomGame({}, kSeed, 20);
  for (const Direction move : script.moves()) {
    ASSERT_TRUE(session.play(move));
    store(session, storage);
    EXPECT_EQ(open(storage).game().board(), session.game().board());
  }
  session.undo();
  store(session, storage);
  EXPECT_EQ(open(storage).game().moves().size(), 19U);
}

TEST(Session, ResumingChangesNothing) {
  EXPECT_TRUE(open(storageWith(inProgress(4, 1))).shelf().changes().empty());
}

TEST(Session, AChangeComesAgainUntilItIsStored) {
  Session session = open({});
  EXPECT_EQ(session.shelf().changes().size(), 1U);
  EXPECT_EQ(session.shelf().changes().size(), 1U);
  session.markStored();
  EXPECT_TRUE(session.shelf().changes().empty());
}

TEST(Session, TheBestScoreOutlastsUndoAndNewGames) {
  const Game game = inProgress(4, 1);
  Session session = open(storageWith(game));
  while (session.undo()) EXPECT_EQ(session.best(), game.score());
  session.replace(Game({}, 2));
  EXPECT_EQ(session.best(), game.score());
  EXPECT_GT(session.best(), 0U);
}

TEST(Session, EachSizeHasItsOwnGameAndBestScore) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  Session first = open(storage);
  first.resize(sizeOf(5), 2);
  EXPECT_EQ(first.game().board(), Game(sizeOf(5), 2).board());
  EXPECT_EQ(first.best(), 0U);
  EXPECT_EQ(noticesOf(first), std::vector{Kind::Waiting});
  store(first, storage);

  Session second = open(storage);
  EXPECT_EQ(second.game().size(), sizeOf(5));
  second.resize(sizeOf(4), 3);
  EXPECT_EQ(second.game().moves(), game.moves());
  EXPECT_EQ(second.best(), game.score());
}

TEST(Session, AReplacedGameIsKeptAndSwapsBack) {
  const Game first = inProgress(4, 1);
  const Game second = inProgress(4, 2);
  Session session = open(storageWith(first));
  EXPECT_FALSE(session.resumePrevious());
  session.replace(second);
  EXPECT_EQ(noticesOf(session), std::vector{Kind::Replaced});
  for (const Game* expected : {&first, &second}) {
    ASSERT_TRUE(session.resumePrevious());
    EXPECT_EQ(session.game().board(), expected->board());
  }
}

TEST(Session, OnlyAGameInProgressTakesThePreviousOnesPlace) {
  const Game first = inProgress(4, 1);
  Session session = open(storageWith(first));
  session.replace(Game({}, 2));
  session.replace(randomGame({}, 3, 10'000));
  ASSERT_TRUE(session.game().over());
  session.replace(inProgress(4, 4));
  session.replace(inProgress(4, 4));
  ASSERT_TRUE(session.resumePrevious());
  EXPECT_EQ(session.game().board(), first.board());
}

TEST(Session, NoGameIsLostWhereverStoringFails) {
  const Game current = inProgress(4, 1);
  const Game waiting = inProgress(5, 2);
  for (std::size_t limit = 0; limit <= 5; ++limit) {
    Storage storage = storageWith(current);
    storage["waiting-5"] = writeGame(waiting);
    Session session = open(storage);
    session.replace(inProgress(5, 3));
    store(session, storage, limit);
    EXPECT_TRUE(holds(storage, current) && holds(storage, waiting)) << limit;
  }
}

TEST(Session, ASwapThatIsCutShortIsFinishedAtTheNextStart) {
  const Game current = inProgress(4, 1);
  for (const Game& previous : {inProgress(4, 2), inProgress(5, 2)}) {
    Storage before = storageWith(current);
    before["previous"] = writeGame(previous);
    before["waiting-5"] = writeGame(inProgress(5, 3));
    Session session = open(before);
    ASSERT_TRUE(session.resumePrevious());
    Storage whole = before;
    store(session, whole);
    EXPECT_EQ(whole["game"], writeGame(previous));
    EXPECT_FALSE(whole.contains("next"));

    for (std::size_t limit = 1; limit < session.shelf().changes().size(); ++limit) {
      Storage storage = before;
      store(session, storage, limit);
      store(open(storage), storage);
      for (const auto& [name, text] : whole) EXPECT_EQ(storage[name], text) << name << limit;
      EXPECT_FALSE(storage.contains("next")) << limit;
    }
  }
}

TEST(Session, ADamagedSaveIsSetAsideAndTheBestScoreSurvives) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  for (const std::string name : {"damaged-1", "damaged-2"}) {
    storage["game"] = "{" + name;
    Session session = open(storage);
    EXPECT_EQ(session.takeNotices().at(0).name, name);
    EXPECT_EQ(session.best(), game.score());
    store(session, storage);
  }
  EXPECT_EQ(storage["damaged-1"], "{damaged-1");
  EXPECT_EQ(storage["damaged-2"], "{damaged-2");
  EXPECT_EQ(open(storage).game().board(), Game({}, kSeed).board());
}

TEST(Session, DamagedBestScoresAreSetAsideAndTheGameSurvives) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  storage["best"] = "";
  Session session = open(storage);
  EXPECT_EQ(noticesOf(session), std::vector{Kind::DamagedBestScores});
  EXPECT_EQ(session.game().board(), game.board());
  EXPECT_EQ(session.best(), game.score());
}

TEST(Session, ADamagedPreviousGameLeavesTheCurrentOneAlone) {
  const Game game = inProgress(4, 1);
  Storage storage = storageWith(game);
  storage["previous"] = "[]";
  Session session = open(storage);
  EXPECT_FALSE(session.resumePrevious());
  EXPECT_EQ(noticesOf(session), std::vector{Kind::DamagedGame});
  EXPECT_EQ(session.game().board(), game.board());
  EXPECT_FALSE(session.hasPrevious());
}

TEST(Session, ASaveOfANewerFormatIsLeftUntouched) {
  for (const std::string name : {"game", "best"}) {
    Storage storage = storageWith(inProgress(4, 1));
    storage[name].replace(storage[name].find("\"version\":1"), 11, "\"version\":2");
    Session session = open(storage);
    EXPECT_EQ(noticesOf(session), std::vector{Kind::NewerSave});
    session.replace(inProgress(5, 2));
    EXPECT_TRUE(session.shelf().changes().empty());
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
