#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "core/g2048/best_scores.hpp"
#include "core/text/g2048_text.hpp"
#include "tests/core/g2048/boards.hpp"

namespace yams::g2048 {
namespace {

constexpr Direction kLeft = Direction::Left;
constexpr Direction kRight = Direction::Right;
constexpr Direction kUp = Direction::Up;
constexpr Direction kDown = Direction::Down;

Board withTopRow(const std::string& row) { return boardOf(row + "/0 0 0 0/0 0 0 0/0 0 0 0"); }

std::size_t tileCount(const Board& board) {
  return board.ranks().size() - board.emptyCells().size();
}

TEST(Grid, IsFourByFourByDefault) { EXPECT_EQ(Size().side(), 4); }

TEST(Grid, HasAnySizeFromTwoToSixteen) {
  for (int side = -1; side <= 20; ++side) {
    EXPECT_EQ(Size::of(side).has_value(), side >= 2 && side <= 16) << side;
  }
}

TEST(Start, IsTwoTilesEachATwoOrAFourWhateverTheSize) {
  for (int side = Size::kMin; side <= Size::kMax; ++side) {
    for (Seed seed = 0; seed < 50; ++seed) {
      const Game game(sizeOf(side), seed);
      EXPECT_EQ(tileCount(game.board()), 2U);
      EXPECT_LE(game.board().largest(), kFour);
      EXPECT_EQ(game.score(), 0U);
    }
  }
}

TEST(Move, SlidesAllTilesUntilTheEdgeOrADifferentTile) {
  const Board board = boardOf("0 2 0/4 8 0/0 0 16");
  EXPECT_EQ(slide(board, kLeft).board, boardOf("2 0 0/4 8 0/16 0 0"));
  EXPECT_EQ(slide(board, kRight).board, boardOf("0 0 2/0 4 8/0 0 16"));
  EXPECT_EQ(slide(board, kUp).board, boardOf("4 2 16/0 8 0/0 0 0"));
  EXPECT_EQ(slide(board, kDown).board, boardOf("0 0 0/0 2 0/4 8 16"));
}

TEST(Merge, MakesTheSumOfTwoEqualTilesEvenAcrossAGap) {
  EXPECT_EQ(slide(withTopRow("0 4 0 4"), kLeft).board, withTopRow("8 0 0 0"));
}

TEST(Merge, NeverJumpsOverADifferentTile) {
  EXPECT_FALSE(slide(withTopRow("2 4 2 0"), kLeft).moved);
}

TEST(Merge, TakesThePlaceOfTheTileNearerTheEdge) {
  EXPECT_EQ(slide(withTopRow("2 2 2 0"), kLeft).board, withTopRow("4 2 0 0"));
  EXPECT_EQ(slide(withTopRow("2 2 2 0"), kRight).board, withTopRow("0 0 2 4"));
}

TEST(Merge, HappensAtMostOnceAMoveForATile) {
  const Slide result = slide(withTopRow("8 8 16 0"), kLeft);
  EXPECT_EQ(result.board, withTopRow("16 16 0 0"));
  EXPECT_EQ(result.gained, 16U);
}

TEST(Merge, FourEqualTilesMakeTwoPairs) {
  const Slide result = slide(withTopRow("2 2 2 2"), kRight);
  EXPECT_EQ(result.board, withTopRow("0 0 4 4"));
  EXPECT_EQ(result.gained, 8U);
}

TEST(Merge, TwoTilesOf131072Make262144OnFiveByFive) {
  const std::string rest = "/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";
  const Slide result = slide(boardOf("0 131072 0 131072 0" + rest), kLeft);
  EXPECT_EQ(result.board, boardOf("262144 0 0 0 0" + rest));
  EXPECT_EQ(result.gained, 262144U);
}

TEST(Merge, GainsMoreThanThirtyTwoBitsHold) {
  EXPECT_EQ(slide(boardOf("4294967296 4294967296/0 0"), kLeft).gained, 8'589'934'592U);
}

TEST(Report, TellsWhereEachTileWentAndWhichMerged) {
  const Slide result = slide(withTopRow("4 2 0 2"), kLeft);
  const std::vector<Motion> motions{{{0, 0}, {0, 0}, 2}, {{0, 1}, {0, 1}, 1}, {{0, 3}, {0, 1}, 1}};
  EXPECT_EQ(result.motions, motions);
  EXPECT_EQ(result.merges, (std::vector<Tile>{{{0, 1}, 2}}));
}

TEST(Report, IsEnoughToDrawTheNewBoard) {
  for (Seed seed = 0; seed < 600; ++seed) {
    const Board before = randomBoard(sizeOf(2 + static_cast<int>(seed % 15)), 6, seed);
    const Slide result = slide(before, kDirections[seed % kDirections.size()]);
    Board drawn(before.size());
    for (const Motion& motion : result.motions) {
      ASSERT_EQ(before.at(motion.from), motion.rank);
      drawn.put({motion.to, motion.rank});
    }
    for (const Tile& merged : result.merges) drawn.put(merged);
    ASSERT_EQ(drawn, result.board);
    ASSERT_EQ(result.motions.size(), tileCount(before));
    ASSERT_EQ(result.board.sum(), before.sum());
  }
}

TEST(NewTile, FollowsAMoveThatChangedTheBoard) {
  const Turn turn = takeTurn(withTopRow("0 0 0 8"), kLeft, 1, 0).value();
  EXPECT_EQ(turn.slide.board.at(turn.spawned.cell), kEmpty);
  EXPECT_EQ(turn.board.at(turn.spawned.cell), turn.spawned.rank);
  EXPECT_EQ(tileCount(turn.board), 2U);
}

TEST(NewTile, DoesNotFollowAMoveThatChangesNothing) {
  const Board board = boardOf("8 4 4 2/0 2 2 0/0 0 0 0/0 0 0 0");
  EXPECT_FALSE(slide(board, kUp).moved);
  EXPECT_FALSE(takeTurn(board, kUp, 1, 0));
}

TEST(NewTile, IsATwoNineTimesInTenOrAFourInAnyEmptyCell) {
  constexpr int kDraws = 30'000;
  const Board board = boardOf("0 2 0/4 8 16/0 2 4");
  std::map<Rank, int> byRank;
  std::map<int, int> byCell;
  for (std::uint64_t index = 0; index < kDraws; ++index) {
    const Tile tile = spawn(board, 7, index);
    ++byRank[tile.rank];
    ++byCell[tile.cell.row * 3 + tile.cell.column];
  }
  // The tolerances are four standard deviations.
  EXPECT_NEAR(byRank[kTwo], kDraws * 0.9, 210);
  EXPECT_EQ(byRank[kTwo] + byRank[kFour], kDraws);
  for (const int cell : {0, 2, 6}) EXPECT_NEAR(byCell[cell], kDraws / 3.0, 330);
  EXPECT_EQ(byCell.size(), 3U);
}

TEST(Log, LeavesOutAMoveThatChangesNothing) {
  Game game(Size(), 3);
  while (slide(game.board(), kLeft).moved) game.play(kLeft);
  const Game before = game;
  EXPECT_FALSE(game.play(kLeft));
  EXPECT_EQ(game.moves(), before.moves());
  EXPECT_EQ(game.board(), before.board());
}

TEST(Score, IsTheSumOfEveryMergesResult) {
  const Game played = randomGame(Size(), 5, 100);
  Game game(Size(), 5);
  Points merged = 0;
  for (const Direction move : played.moves()) {
    const Turn turn = game.play(move).value();
    for (const Tile& tile : turn.slide.merges) merged += pointsOf(tile.rank);
    ASSERT_EQ(game.score(), merged);
  }
  EXPECT_GT(merged, 0U);
}

TEST(BestScore, IsKeptForEachSize) {
  BestScores best;
  best.record(sizeOf(4), 500);
  best.record(sizeOf(4), 120);
  best.record(sizeOf(16), 64);
  EXPECT_EQ(best.of(sizeOf(4)), 500U);
  EXPECT_EQ(best.of(sizeOf(16)), 64U);
  EXPECT_EQ(best.of(sizeOf(2)), 0U);
}

TEST(Win, TakesA2048TileAndThePlayerMayGoOn) {
  EXPECT_FALSE(takeTurn(withTopRow("512 512 0 0"), kLeft, 1, 0).value().wins);
  const Turn winning = takeTurn(withTopRow("1024 1024 0 0"), kLeft, 1, 0).value();
  EXPECT_TRUE(winning.wins);
  const Turn next = takeTurn(winning.board, kDown, 1, 1).value();
  EXPECT_TRUE(next.board.won());
  EXPECT_FALSE(next.wins);
}

TEST(Win, IsAnnouncedEvenIfTheNewTileBlocksTheBoard) {
  const Board board = boardOf("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
  const Turn turn = takeTurn(board, kRight, 1, 0).value();
  EXPECT_TRUE(turn.wins);
  EXPECT_TRUE(turn.board.over());
}

TEST(GameOver, ComesWhenNoMoveChangesTheBoard) {
  EXPECT_TRUE(boardOf("2 4/4 2").over());
  EXPECT_FALSE(boardOf("2 4/4 0").over());
  EXPECT_FALSE(boardOf("2 2/4 8").over());
  EXPECT_FALSE(boardOf("2 4/8 4").over());
}

TEST(Undo, GoesBackWithoutLimit) {
  const Game played = randomGame(sizeOf(6), 9, 300);
  ASSERT_EQ(played.moves().size(), 300U);
  Game game(played.size(), played.seed());
  std::vector<std::pair<Board, Points>> history;
  for (const Direction move : played.moves()) {
    history.emplace_back(game.board(), game.score());
    game.play(move);
  }
  for (; !history.empty(); history.pop_back()) {
    ASSERT_EQ(game.undo(), played.moves()[history.size() - 1]);
    ASSERT_EQ(std::pair(game.board(), game.score()), history.back());
  }
  EXPECT_FALSE(game.undo());
}

TEST(Undo, NeverChangesTheTileThatAMoveBrings) {
  for (Seed seed = 0; seed < 20; ++seed) {
    Game game = randomGame(Size(), seed, 20);
    const Board after = game.board();
    const Direction move = game.undo().value();
    for (const Direction other : kDirections) {
      if (game.play(other)) game.undo();
    }
    game.play(move);
    EXPECT_EQ(game.board(), after);
  }
}

std::string errorOf(std::string_view notation, text::Language language = text::Language::English) {
  const auto board = parseBoard(notation);
  return board ? "accepted" : text::describe(language, board.error());
}

TEST(Notation, ReadsWhatItWrites) {
  EXPECT_EQ(notationOf(boardOf("2 0/0 1024")), "2 0/0 1024");
  for (int side = Size::kMin; side <= Size::kMax; ++side) {
    const Board board = randomBoard(sizeOf(side), kLargestWrittenRank, static_cast<Seed>(side));
    EXPECT_EQ(boardOf(notationOf(board)), board);
  }
}

TEST(Notation, TakesLooseSpacingCommasAndLines) {
  for (const char* loose : {" 2  0 / 0 4 ", "2,0/0, 4", "2\t0\r\n0 4\r\n", "2 0/0 4/ "}) {
    EXPECT_EQ(boardOf(loose), boardOf("2 0/0 4")) << loose;
  }
}

TEST(Notation, RefusesABoardThatIsNotSquare) {
  EXPECT_EQ(errorOf("2 0/0 0 4"), "The board is not square: it has 2 rows, and row 2 has 3 cells.");
  EXPECT_EQ(errorOf("2/0 0", text::Language::French),
            "La grille n’est pas carrée\u00A0: elle a 2 lignes, et la ligne 1 a 1 case.");
}

TEST(Notation, RefusesASizeOutsideTheRules) {
  EXPECT_EQ(errorOf("2 2 0 0"), "The board has 1 row, but needs 2 to 16, separated by \"/\".");
  EXPECT_TRUE(errorOf("").starts_with("The board has 0 rows"));
}

TEST(Notation, RefusesWhatIsNoTile) {
  for (const std::string word : {"3", "1", "-2", "2.0", "two", "2199023255552"}) {
    EXPECT_TRUE(errorOf("0 0/2 " + word).starts_with("Row 2 holds \"" + word + '"')) << word;
  }
}

TEST(Directions, AreUnderstoodInBothLanguages) {
  EXPECT_EQ(text::directionCalled("left"), kLeft);
  EXPECT_EQ(text::directionCalled("Droite"), kRight);
  EXPECT_EQ(text::directionCalled("sideways"), std::nullopt);
  for (const Direction direction : kDirections) {
    EXPECT_EQ(directionNamed(nameOf(direction)), direction);
  }
}

}  // namespace
}  // namespace yams::g2048
