#include "core/g2048/search.hpp"

#include <gtest/gtest.h>

#include "core/g2048/grid_space.hpp"
#include "tests/core/g2048/boards.hpp"

namespace yams::g2048 {
namespace {

constexpr Nodes kSmallBudget = 20'000;
constexpr Rank kLargestPackedRank = 15;

class Paths : public testing::Test {
 protected:
  // Calls `check(board, bitboard)` on random boards that both paths can hold.
  template <class Check>
  static void forBoards(Seed count, Check check) {
    for (Seed seed = 0; seed < count && !HasFailure(); ++seed) {
      const Board board = randomBoard(Size(), kLargestPackedRank, seed);
      SCOPED_TRACE(notationOf(board));
      if (const auto bitboard = toBitboard(board, 16)) check(board, *bitboard);
    }
  }

  static void expectAlike(const Replies<Board>& general, const Replies<Bitboard>& packed) {
    for (std::size_t move = 0; move < general.size(); ++move) {
      EXPECT_EQ(toBitboard(general[move].after, 0), packed[move].after);
      EXPECT_EQ(general[move].value, packed[move].value);
    }
  }

  const Evaluation evaluation_{Weights{}};
  const GridSpace grids_{evaluation_};
  const BitboardSpace bitboards_{evaluation_};
};

TEST_F(Paths, MoveAndEvaluateAlike) {
  forBoards(10'000, [this](const Board& board, Bitboard bitboard) {
    expectAlike(grids_.replies(board), bitboards_.replies(bitboard));
  });
}

TEST_F(Paths, MoveAlikeAfterEveryNewTile) {
  forBoards(1000, [this](const Board& board, Bitboard bitboard) {
    std::vector<Replies<Board>> general;
    std::vector<Replies<Bitboard>> packed;
    grids_.forEachSpawn(board, [&](Rank, const auto& replies) { general.push_back(replies); });
    bitboards_.forEachSpawn(bitboard,
                            [&](Rank, const auto& replies) { packed.push_back(replies); });
    ASSERT_EQ(general.size(), 2 * board.emptyCells().size());
    ASSERT_EQ(packed.size(), general.size());
    for (std::size_t i = 0; i < general.size(); ++i) expectAlike(general[i], packed[i]);
  });
}

// Expectimax as a textbook has it, with no table and no pruning.
Value naiveValue(const Evaluation& evaluation, const Board& board, int steps, Value lost) {
  if (steps <= 0) return evaluation.of(board);
  Value total = 0;
  Value allOdds = 0;
  for (const Cell cell : board.emptyCells()) {
    for (const auto& [rank, odds] : {std::pair{kTwo, 9}, std::pair{kFour, 1}}) {
      Board spawned = board;
      spawned.put({cell, rank});
      Value best = lost;
      for (const Direction direction : kDirections) {
        const Slide move = slide(spawned, direction);
        if (move.moved)
          best = std::max(best, naiveValue(evaluation, move.board, steps - rank, lost));
      }
      total += odds * best;
      allOdds += odds;
    }
  }
  return total / allOdds;
}

TEST_F(Paths, GiveTheTextbookValueWhenNothingIsPruned) {
  constexpr int kSteps = 3;
  constexpr Value kLost = -50'000'000;
  constexpr SearchLimits kUnlimited{~Nodes{0}, kLost, -kLost};
  TranspositionTable table;
  const auto appraised = [&](const auto& space, const auto& root) {
    auto replies = space.replies(root);
    Expectimax(space, table, kUnlimited).appraise(replies, kSteps);
    return replies;
  };
  forBoards(16, [&](const Board& board, Bitboard bitboard) {
    if (board.emptyCells().size() > 2) return;
    const Replies<Board> general = appraised(grids_, board);
    expectAlike(general, appraised(bitboards_, bitboard));
    for (const Reply<Board>& reply : general) {
      if (reply.after == board) continue;
      EXPECT_EQ(reply.value, naiveValue(evaluation_, reply.after, kSteps, kLost));
    }
  });
}

TEST(Evaluation, PrefersLargeTilesInOrderFromACorner) {
  const Evaluation evaluation{Weights{}};
  EXPECT_GT(evaluation.of(boardOf("256 128 64 32/8 4 2 0/0 0 0 0/0 0 0 0")),
            evaluation.of(boardOf("8 128 2 32/64 4 256 0/0 0 0 0/0 0 0 0")));
}

TEST(Evaluation, FavoursNoCorner) {
  const Evaluation evaluation{Weights{}};
  for (Seed seed = 0; seed < 300; ++seed) {
    const Board board = randomBoard(sizeOf(2 + static_cast<int>(seed % 5)), 12, seed);
    Board turned(board.size());
    for (const Cell cell : turned.emptyCells()) {
      turned.put({cell, board.at({board.size().side() - 1 - cell.column, cell.row})});
    }
    ASSERT_EQ(evaluation.of(turned), evaluation.of(board)) << notationOf(board);
  }
}

TEST(Evaluation, OfTheWorstBoardIsFarFromOverflowing) {
  const auto chequered = [](int side) {
    Board board(sizeOf(side));
    for (const Cell cell : board.emptyCells()) {
      board.put({cell, (cell.row + cell.column) % 2 == 0 ? kLargestWrittenRank : kTwo});
    }
    return Evaluation(Weights{}).of(board);
  };
  for (int side = Size::kMin; side < Size::kMax; ++side) {
    EXPECT_LT(chequered(side + 1), chequered(side));
  }
  EXPECT_GT(chequered(Size::kMax), kRuledOut / 2);
}

TEST(Bitboard, RefusesWhatItCannotHold) {
  const std::string rest = "/0 0 0 0/0 0 0 0/0 0 0 0";
  EXPECT_TRUE(toBitboard(boardOf("32768 16384 0 0" + rest), 0));
  EXPECT_FALSE(toBitboard(boardOf("32768 16384 0 0" + rest), 16384));
  EXPECT_FALSE(toBitboard(boardOf("32768 32768 0 0" + rest), 0));
  EXPECT_FALSE(toBitboard(boardOf("65536 0 0 0" + rest), 0));
  EXPECT_FALSE(toBitboard(boardOf("2 0/0 0"), 0));
}

TEST(Hint, IsALegalMoveUnlessTheGameIsOverAtEverySizeAndBudget) {
  Searcher searcher;
  for (Seed seed = 0; seed < 300; ++seed) {
    const Board board = randomBoard(sizeOf(2 + static_cast<int>(seed % 15)), 40, seed);
    const Hint hint = searcher.hint(board, seed % 4 * kSmallBudget);
    ASSERT_EQ(hint.direction.has_value(), !board.over()) << notationOf(board);
    ASSERT_TRUE(!hint.direction || slide(board, *hint.direction).moved) << notationOf(board);
  }
  EXPECT_FALSE(searcher.hint(boardOf("2 4/4 2")).direction);
}

TEST(Hint, AvoidsTheMoveThatLosesAtOnce) {
  // After a move to the left, any new tile blocks the board.
  const Board board = boardOf("1024 512 256 128/8 16 32 64/32 64 16 256/64 8 8 32");
  Board blocked = slid(board, Direction::Left);
  blocked.put({{3, 3}, kTwo});
  ASSERT_TRUE(blocked.over());
  EXPECT_EQ(Searcher().hint(board).direction, Direction::Right);
}

TEST(Hint, MergesTilesThatTheBitboardCannotHold) {
  const Board board = boardOf("32768 32768 16 8/2 4 8 4/4 8 4 2/2 4 2 4");
  EXPECT_EQ(slid(board, Searcher().hint(board).direction.value()).largest(), 16);
}

TEST(Hint, KeepsToItsBudgetAndLooksFurtherWithMore) {
  Searcher searcher;
  const Board board = boardOf("4096 2048 1024 512/64 128 256 8/2 4 2 0/0 2 0 0");
  constexpr Nodes kUnfinishedTurns = 1000;
  for (Nodes budget = 100; budget <= 1'000'000; budget *= 10) {
    EXPECT_LE(searcher.hint(board, budget).nodes, budget + kUnfinishedTurns);
  }
  EXPECT_GT(searcher.hint(board, 1'000'000).steps, searcher.hint(board, 1000).steps);
}

TEST(Hint, DoesNotDependOnEarlierSearches) {
  const Board board = boardOf("4096 2048 1024 512/64 128 256 8/2 4 2 0/0 2 0 0");
  Searcher searcher;
  const Hint first = searcher.hint(board, kSmallBudget);
  searcher.hint(slid(board, Direction::Left), 20 * kSmallBudget);
  EXPECT_EQ(searcher.hint(board, kSmallBudget), first);
}

// This file runs natively and as WASM, against the same number. It changes only when the search or
// the weights do.
TEST(Signature, EveryPlatformChoosesTheSameMoves) {
  Searcher searcher;
  std::uint64_t signature = 0;
  const auto sign = [&](const Hint& hint) {
    const Direction direction = hint.direction.value_or(Direction::Left);
    signature = derive(derive(signature, hint.nodes), static_cast<std::uint64_t>(direction));
    return direction;
  };
  for (const int side : {3, 4, 5}) {
    Game game(sizeOf(side), 2048);
    for (int move = 0; move < 200; ++move) game.play(sign(searcher.hint(game.board(), 100'000)));
  }
  for (Seed seed = 0; seed < 20; ++seed) sign(searcher.hint(randomBoard(Size(), 17, seed)));
  EXPECT_EQ(signature, 4169932321719928728U);
}

}  // namespace
}  // namespace yams::g2048
