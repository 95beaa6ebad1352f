// Frozen: what a caller of release 1.0 may write with core/g2048.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/g2048/board.hpp"
#include "core/g2048/direction.hpp"
#include "core/g2048/game.hpp"
#include "core/g2048/notation.hpp"
#include "core/g2048/save.hpp"
#include "core/g2048/search.hpp"

namespace released_g2048 {
namespace g = yams::g2048;

static_assert(g::kDirections == std::array{g::Direction::Left, g::Direction::Right,
                                           g::Direction::Up, g::Direction::Down});
static_assert(g::nameOf(g::Direction::Up) == "up" && g::directionNamed("up") == g::Direction::Up);
static_assert(g::kWinningRank == 11 && g::kLargestWrittenRank >= 40 && g::kDefaultBudget > 0);
static_assert(g::Size::kMin == 2 && g::Size::kMax == 16 && !g::Size::of(1));
static_assert(g::Size().side() == 4 && g::Size::of(3)->cells() == 9);

TEST(Released, Board) {
  g::Board board(*g::Size::of(2));
  board.put(g::Tile{g::Cell{0, 0}, 3});
  board.put({.cell = {.row = 0, .column = 1}, .rank = g::Rank{3}});
  EXPECT_EQ(board, *g::parseBoard("8 8/0 0"));
  EXPECT_TRUE(board.size().side() == 2 && board.ranks().size() == 4 &&
              board.at({1, 1}) == g::kEmpty);
  EXPECT_TRUE(board.largest() == 3 && board.sum() == g::Points{16} && !board.won() &&
              !board.over());
  EXPECT_EQ(board.emptyCells(), (std::vector<g::Cell>{{1, 0}, {1, 1}}));

  const g::Slide got = g::slide(board, g::Direction::Left);
  const g::Slide expected{g::slid(board, g::Direction::Left),
                          16,
                          true,
                          {g::Motion{{0, 0}, {0, 0}, 3}, {.from = {0, 1}, .to = {0, 0}, .rank = 3}},
                          {{{0, 0}, 4}}};
  EXPECT_EQ(g::notationOf(got.board), "16 0/0 0");
  EXPECT_TRUE(got.board == expected.board && got.gained == expected.gained && got.moved);
  EXPECT_TRUE(got.motions == expected.motions && got.merges == expected.merges);
}

TEST(Released, Notation) {
  using Kind = g::BoardError::Kind;
  EXPECT_EQ(g::parseTile("2048"), g::kWinningRank);
  EXPECT_EQ(g::parseBoard("2").error().kind, Kind::BadSize);
  EXPECT_EQ(g::parseBoard("2 2/2 3").error().kind, Kind::BadTile);
  const g::BoardError got = g::parseBoard("2 2/2").error();
  const g::BoardError expected{Kind::NotSquare, 2, 2, 1, ""};
  EXPECT_TRUE(got.kind == expected.kind && got.rows == expected.rows && got.row == expected.row);
  EXPECT_TRUE(got.cells == expected.cells && got.word == expected.word);
}

TEST(Released, Game2048) {
  g::Game game(g::Size(), 7);
  const g::Board start = game.board();
  const g::Turn turn = game.play(g::Direction::Down).value();
  const g::Turn again = g::takeTurn(start, g::Direction::Down, 7, 2).value();
  const g::Turn copy{turn.direction, turn.slide, turn.spawned, turn.board, turn.wins};
  EXPECT_TRUE(copy.spawned == again.spawned && copy.board == game.board() && !copy.wins);
  EXPECT_EQ(g::notationOf(game.board()), "0 0 2 0/0 0 0 0/0 0 0 0/0 0 4 2");
  EXPECT_TRUE(game.size() == g::Size() && game.seed() == 7 && game.score() == copy.slide.gained);
  EXPECT_TRUE(!game.won() && !game.over());
  EXPECT_EQ(g::readGame(g::writeGame(game))->moves(), std::vector{g::Direction::Down});
  EXPECT_EQ(game.undo(), g::Direction::Down);
  EXPECT_EQ(game.board(), start);
}

TEST(Released, Saves) {
  using Kind = g::SaveError::Kind;
  const auto errorOf = [](const std::string& rest) {
    return g::readGame(R"({"format": "yams-2048", "size": 4, "seed": "7", )" + rest).error();
  };
  EXPECT_EQ(errorOf("").kind, Kind::NotJson);
  EXPECT_EQ(g::readGame("{}").error().kind, Kind::OtherFormat);
  EXPECT_EQ(errorOf(R"("version": 999})").kind, Kind::NewerVersion);
  EXPECT_EQ(errorOf(R"("version": 1, "score": 0, "moves": 1})").kind, Kind::BadField);
  EXPECT_EQ(errorOf(R"("version": 1, "score": 0, "moves": "?"})").kind, Kind::UnknownMove);
  EXPECT_EQ(errorOf(R"("version": 1, "score": 0, "moves": ")" + std::string(99, 'D') + "\"}").kind,
            Kind::ImpossibleMove);
  const g::SaveError got = errorOf(R"("version": 1, "score": 8, "moves": ""})");
  const g::SaveError expected{Kind::WrongScore, {}, 8, 0};
  EXPECT_TRUE(got.kind == expected.kind && got.field == expected.field);
  EXPECT_TRUE(got.found == expected.found && got.expected == expected.expected);

  g::BestScores best;
  best.record(g::Size(), 120);
  EXPECT_EQ(g::readBestScores(g::writeBestScores(best))->of(g::Size()), 120U);
}

TEST(Released, Search) {
  g::Searcher searcher(g::Weights{});
  EXPECT_EQ(searcher.hint(*g::parseBoard("2 4/4 2")).direction, std::nullopt);
  const g::Hint hint = searcher.hint(*g::parseBoard("2 4/0 0"), g::Nodes{100});
  EXPECT_EQ(hint, (g::Hint{g::Direction::Down, hint.nodes, hint.steps}));
}

}  // namespace released_g2048
